package io.muster.web.admin.settings;

import io.muster.people.account.SafeguardEdits;
import io.muster.people.member.KnownNames;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OrganizationPage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;

/** What an organization asks of its staff. */
@Named
@ViewScoped
@AdminView("/admin/safeguards")
public class SafeguardsPage extends OrganizationPage {
    static final class SafeguardsForm extends Form {
        public boolean secondFactor;
        public boolean secondPerson;
    }

    final SafeguardsForm form = new SafeguardsForm();
    private List<String> unguarded = List.of();

    @Inject
    SafeguardEdits safeguards;

    @Inject
    KnownNames names;

    @Override
    protected void refresh() {
        form.forgetShown();
        form.follow(safeguards.of(caller(), organizationId));
        unguarded =
                List.copyOf(names.of(caller(), organizationId, safeguards.withoutSecondFactor(caller(), organizationId))
                        .values());
    }

    public void save() {
        safeguards.edit(caller(), organizationId, form.changes());
        done(texts.of("done.saved"));
    }

    /** The staff who have no second factor. */
    public String unguarded() {
        return String.join(", ", unguarded);
    }
}
