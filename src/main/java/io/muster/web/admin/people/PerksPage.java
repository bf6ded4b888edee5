package io.muster.web.admin.people;

import static java.util.Objects.requireNonNull;

import io.muster.attendance.thanks.Perk;
import io.muster.attendance.thanks.Perks;
import io.muster.people.organization.Feature;
import io.muster.platform.json.Json;
import io.muster.platform.text.Hours;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OrganizationPage;
import io.muster.web.admin.PartOf;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.PositiveOrZero;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the organization's members earn by their hours. */
@Named
@ViewScoped
@AdminView("/admin/perks")
@PartOf(Feature.PERKS)
public class PerksPage extends OrganizationPage {

    @SuppressWarnings("MultipleNullnessAnnotations") // null until something is typed
    static final class PerkForm extends Form {
        public String name = "";

        @NotNull
        @PositiveOrZero
        public @Nullable BigDecimal perkHours;

        public boolean repeats;
    }

    PerkForm form = new PerkForm();

    private List<Perk> list = List.of();
    private @Nullable Perk edited;

    @Inject
    Perks perks;

    @Override
    protected void refresh() {
        list = perks.list(caller(), organizationId);
    }

    public void edit(Perk perk) {
        edited = perk;
        form.name = perk.name();
        form.repeats = perk.everyMinutes() != null;
        form.perkHours =
                new BigDecimal(Hours.of(requireNonNull(form.repeats ? perk.everyMinutes() : perk.afterMinutes())));
    }

    public void save() {
        Integer minutes = Hours.toMinutes(requireNonNull(form.perkHours));
        var draft = new Perks.PerkDraft(form.name, form.repeats ? null : minutes, form.repeats ? minutes : null);
        if (edited == null) {
            perks.create(caller(), organizationId, draft);
        } else {
            perks.edit(caller(), organizationId, edited.id(), Json.tree(draft));
        }
        reset();
        done(texts.of("done.saved"));
    }

    public void reset() {
        edited = null;
        form = new PerkForm();
    }

    public void delete(long id) {
        perks.delete(caller(), organizationId, id);
        reset();
        done(texts.of("done.removed"));
    }

    public List<Perk> list() {
        return list;
    }

    public @Nullable Perk edited() {
        return edited;
    }
}
