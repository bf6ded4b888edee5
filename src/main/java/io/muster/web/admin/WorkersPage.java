package io.muster.web.admin;

import static java.util.Objects.requireNonNullElse;

import io.muster.account.Appointments;
import io.muster.account.Invitations;
import io.muster.account.Profile;
import io.muster.organization.Organizations;
import io.muster.platform.Accepted;
import io.muster.platform.Page;
import io.muster.platform.text.Language;
import io.muster.roster.Workforce;
import io.muster.web.Fields;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The organization's people: its workers, its open invitations and its coordinators. */
@Named
@ViewScoped
public class WorkersPage extends OrganizationPage {
    /** A coordinator whom the caller may not see has a number for a name. */
    public record Coordinator(long id, String name, String email) {}

    private String link = "";

    @Inject
    Appointments appointments;

    @Inject
    Workforce workforce;

    @Inject
    Invitations invitations;

    @Inject
    Organizations organizations;

    private final Pager<Profile> workers =
            pager(paging -> workforce.of(caller(), organizationId, form.text("search"), paging));
    private final Pager<Invitations.OpenInvitation> invited =
            pager(paging -> invitations.open(caller(), organizationId, paging));
    private final Pager<Coordinator> coordinators = pager(paging -> {
        Page<Organizations.Coordinator> page = organizations.coordinators(caller(), organizationId, paging);
        return new Page<>(
                page.items().stream().map(found -> describe(found.accountId())).toList(), page.next());
    });

    @Override
    protected void prepare(Fields address) {
        form.set("language", visit.language().tag());
    }

    @Override
    protected void refresh() {
        link = "";
        super.refresh();
    }

    public void invite() {
        var invitation = new Invitations.Invitation(
                form.text("email"), form.textOrNull("name"), Language.preferredIn(form.text("language")));
        Accepted outcome = invitations.invite(caller(), organizationId, invitation);
        form.clear("email", "name");
        done(words.of("invited." + outcome.mail(), invitation.email()));
        link = requireNonNullElse(outcome.url(), "");
    }

    public void withdraw(String email) {
        invitations.withdraw(caller(), organizationId, email);
        done(words.of("withdrawn", email));
    }

    /** The invitation to pass on, until the next action. */
    public String link() {
        return link;
    }

    public String whatRemovalMeans(long accountId) {
        boolean last = coordinators.items().size() == 1 && !coordinators.hasPrevious();
        return Stream.of(
                        accountId == caller().accountId() && !caller().administrator()
                                ? "losesOwnRights"
                                : "losesRights",
                        last ? "lastCoordinator" : "")
                .filter(key -> !key.isEmpty())
                .map(words::of)
                .collect(Collectors.joining(" "));
    }

    public void appoint(long accountId, boolean coordinator) {
        appointments.setCoordinator(caller(), organizationId, accountId, coordinator);
        if (accountId == caller().accountId() && !coordinator && !caller().administrator()) {
            goTo("/");
        } else {
            done(words.of("done.saved"));
        }
    }

    public boolean coordinates(long accountId) {
        return coordinators.items().stream().anyMatch(coordinator -> coordinator.id() == accountId);
    }

    public Pager<Profile> workers() {
        return workers;
    }

    public Pager<Invitations.OpenInvitation> invited() {
        return invited;
    }

    public Pager<Coordinator> coordinators() {
        return coordinators;
    }

    private Coordinator describe(long id) {
        return workforce
                .find(caller(), organizationId, id)
                .map(known -> new Coordinator(id, known.name(), known.email()))
                .orElseGet(() -> new Coordinator(id, words.of("accountNumber", id), ""));
    }
}
