package io.muster.web.admin.people;

import io.muster.people.joining.JoinLinks;
import io.muster.platform.Right;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.OrganizationPage;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes and ends the links on the organization's posters. */
@Named
@ViewScoped
@AdminView("/admin/join-links")
@OpenTo(Right.MEMBERS)
public class JoinLinksPage extends OrganizationPage {
    static final class LinkForm extends Form {
        public @Nullable LocalDate expiresAt;
        public @Nullable Integer maxUses;
        public boolean needsAcceptance;
        public String intro = "";
    }

    final LinkForm form = new LinkForm();

    @Inject
    JoinLinks links;

    private final Pager<JoinLinks.JoinLinkDetails> list = pager(paging -> links.list(caller(), organizationId, paging));

    /** It works through the whole of its last day, in the organization's zone. */
    public void create() {
        Instant end = Optional.ofNullable(form.expiresAt)
                .map(day -> day.plusDays(1).atStartOfDay(zone()).toInstant())
                .orElse(null);
        long id = links.create(
                        caller(),
                        organizationId,
                        new JoinLinks.NewJoinLink(end, form.maxUses, form.needsAcceptance, form.intro))
                .id();
        doneAt(addressOf("poster", id), "created");
    }

    public void delete(long id) {
        links.delete(caller(), organizationId, id);
        done(texts.of("done.linkEnded"));
    }

    public LocalDate lastDayOf(Instant end) {
        return LocalDate.ofInstant(end.minusNanos(1), zone());
    }

    public Pager<JoinLinks.JoinLinkDetails> list() {
        return list;
    }

    private ZoneId zone() {
        return jobReader.zoneOf(organizationId).orElse(ZoneOffset.UTC);
    }
}
