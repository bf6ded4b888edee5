package io.muster.web.admin.people;

import static java.util.Objects.requireNonNullElse;

import io.muster.attendance.roster.PeopleSearch;
import io.muster.people.account.AccountRoles;
import io.muster.people.joining.Invitations;
import io.muster.people.member.Member;
import io.muster.people.member.MemberStatus;
import io.muster.people.member.Members;
import io.muster.people.member.NewMembers;
import io.muster.people.organization.Organizations;
import io.muster.platform.Accepted;
import io.muster.platform.Saved;
import io.muster.platform.text.Language;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OrganizationPage;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The organization's people: its members, its open invitations and its coordinators. */
@Named
@ViewScoped
@AdminView("/admin/members")
public class MembersPage extends OrganizationPage {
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

    @Inject
    AccountRoles accountRoles;

    @Inject
    PeopleSearch peopleSearch;

    @Inject
    Invitations invitations;

    @Inject
    Organizations organizations;

    @Inject
    Members members;

    @Inject
    NewMembers newMembers;

    private final Pager<Member> list = pager(paging -> members.list(caller(), organizationId, search(), null, paging));
    private final Pager<Invitations.OpenInvitation> invited =
            pager(paging -> invitations.open(caller(), organizationId, paging));
    private final Pager<Coordinator> coordinators = pager(paging ->
            organizations.coordinators(caller(), organizationId, paging).map(found -> describe(found.accountId())));

    @Override
    protected void prepare(Fields address) {
        form.language = visit.language();
    }

    @Override
    protected void refresh() {
        link = "";
        super.refresh();
    }

    /** An address alone is sent an invitation. A number cannot be, so its worker is added and gets a login link. */
    public void invite() {
        if (Form.orNull(form.phone) != null) {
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
        var invitation = new Invitations.Invitation(form.email, Form.orNull(form.name), form.language);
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

    public String download() {
        return "/admin/download?members=" + organizationId;
    }

    public Pager<Member> list() {
        return list;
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
