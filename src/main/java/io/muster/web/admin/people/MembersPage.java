package io.muster.web.admin.people;

import static java.util.Objects.requireNonNullElse;

import io.muster.attendance.roster.PeopleSearch;
import io.muster.people.account.AccountRoles;
import io.muster.people.joining.Invitations;
import io.muster.people.joining.PosterClaims;
import io.muster.people.member.Member;
import io.muster.people.member.MemberStatus;
import io.muster.people.member.NewMembers;
import io.muster.people.member.Welcomes;
import io.muster.people.organization.Organizations;
import io.muster.platform.Accepted;
import io.muster.platform.Right;
import io.muster.platform.Saved;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.platform.text.Language;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The organization's people: its members, those who wait at the poster, its open invitations and its coordinators. */
@Named
@ViewScoped
@AdminView("/admin/members")
@OpenTo(Right.READ)
@Lane(value = Workload.REPORTS, methods = "GET")
@Lane(Workload.MESSAGES)
public class MembersPage extends MemberListPage {
    static final class InvitationForm extends Form {
        public String name = "";
        public String phone = "";
        public String email = "";
        public Language language = Language.ENGLISH;
    }

    final InvitationForm form = new InvitationForm();
    /** A coordinator whom the caller may not see has a number for a name. */
    public record Coordinator(long id, String name, String contact) {}

    private String link = "";
    private boolean hasSlips;

    @Inject
    AccountRoles accountRoles;

    @Inject
    PeopleSearch peopleSearch;

    @Inject
    Invitations invitations;

    @Inject
    Organizations organizations;

    @Inject
    PosterClaims claims;

    @Inject
    Welcomes welcomes;

    @Inject
    NewMembers newMembers;

    private final Pager<PosterClaims.Waiting> waiting =
            pagerWith(Right.ORGANIZE, paging -> claims.list(caller(), organizationId, paging));
    private final Pager<Invitations.OpenInvitation> invited =
            pagerWith(Right.MEMBERS, paging -> invitations.open(caller(), organizationId, paging));
    private final Pager<Coordinator> coordinators = pagerWith(
            Right.ORGANIZE,
            paging -> organizations
                    .coordinators(caller(), organizationId, paging)
                    .map(found -> describe(found.accountId())));

    @Override
    protected void prepare(Fields address) {
        super.prepare(address);
        form.language = visit.language();
    }

    @Override
    protected void refresh() {
        link = "";
        hasSlips = may(Right.ORGANIZE) && welcomes.hasSlips(caller(), organizationId);
        super.refresh();
    }

    /** An address alone is sent an invitation. Anybody else is added, also by their name alone. */
    public void invite() {
        if (Form.orNull(form.phone) != null || Form.orNull(form.email) == null) {
            Saved<Member> added = newMembers.add(
                    caller(),
                    organizationId,
                    new NewMembers.NewMember(form.name, form.phone, form.email, form.language),
                    visit.language());
            doneAt(
                    addressOf("member", added.value().accountId()),
                    !added.created()
                            ? "memberKnown"
                            : added.value().status() == MemberStatus.ACTIVE ? "memberAdded" : "memberInvited");
            return;
        }
        var invitation = new Invitations.Invitation(form.email, Form.orNull(form.name), form.language, null, null);
        Accepted outcome = invitations.invite(caller(), organizationId, invitation);
        form.email = "";
        form.name = "";
        done(texts.of("invited." + outcome.mail(), invitation.email()));
        link = requireNonNullElse(outcome.url(), "");
    }

    public void withdraw(String email) {
        invitations.withdraw(caller(), organizationId, email);
        done(texts.of("withdrawn", email));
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
                .map(texts::of)
                .collect(Collectors.joining(" "));
    }

    public void dismiss(long accountId) {
        accountRoles.setCoordinator(caller(), organizationId, accountId, false);
        if (accountId == caller().accountId() && !caller().administrator()) {
            goTo("/");
        } else {
            done(texts.of("done.saved"));
        }
    }

    public void letIn(PosterClaims.Waiting claim) {
        claims.letIn(caller(), organizationId, claim.id());
        done(texts.of("wasLetIn", claim.name()));
    }

    public void turnAway(PosterClaims.Waiting claim) {
        claims.turnAway(caller(), organizationId, claim.id());
        done(texts.of("done.removed"));
    }

    public Pager<PosterClaims.Waiting> waiting() {
        return waiting;
    }

    public boolean hasSlips() {
        return hasSlips;
    }

    public Pager<Invitations.OpenInvitation> invited() {
        return invited;
    }

    public Pager<Coordinator> coordinators() {
        return coordinators;
    }

    private Coordinator describe(long id) {
        return peopleSearch
                .find(caller(), organizationId, id)
                .map(known -> new Coordinator(id, known.name(), known.login()))
                .orElseGet(() -> new Coordinator(id, texts.of("accountNumber", id), ""));
    }
}
