package io.muster.web.admin.people;

import static java.util.Objects.requireNonNullElse;

import io.muster.people.joining.Invitations;
import io.muster.people.member.Member;
import io.muster.people.member.Members;
import io.muster.people.member.Role;
import io.muster.people.team.Team;
import io.muster.people.team.TeamRole;
import io.muster.people.team.Teams;
import io.muster.platform.Accepted;
import io.muster.platform.StaffRole;
import io.muster.web.Form;
import io.muster.web.Option;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OrganizationPage;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The organization's teams, who has which role, and invitations to staff. */
@Named
@ViewScoped
@AdminView("/admin/teams")
public class TeamsPage extends OrganizationPage {

    static final class TeamForm extends Form {
        public String name = "";
    }

    final TeamForm form = new TeamForm();

    static final class StaffForm extends Form {
        public String email = "";
        public StaffRole staffRole = StaffRole.LEAD;
        public @Nullable Long teamId;
    }

    final StaffForm staffForm = new StaffForm();

    private List<Team> list = List.of();
    private List<Member> staff = List.of();
    private @Nullable Team edited;
    private String link = "";

    @Inject
    Teams teams;

    @Inject
    Members members;

    @Inject
    Invitations invitations;

    @Override
    protected void refresh() {
        link = "";
        list = teams.list(caller(), organizationId);
        staff = members.staff(caller(), organizationId);
    }

    public void edit(Team team) {
        edited = team;
        form.name = team.name();
    }

    public void save() {
        var draft = new Teams.TeamDraft(form.name);
        if (edited == null) {
            teams.create(caller(), organizationId, draft);
        } else {
            teams.rename(caller(), organizationId, edited.id(), draft);
        }
        reset();
        done(texts.of("done.saved"));
    }

    public void reset() {
        edited = null;
        form.name = "";
    }

    public void delete(long id) {
        teams.delete(caller(), organizationId, id);
        reset();
        done(texts.of("done.removed"));
    }

    public void invite() {
        if (staffForm.teamId != null && (staffForm.staffRole == null || !staffForm.staffRole.fitsATeam())) {
            say(FacesMessage.SEVERITY_ERROR, texts.of("roleHasNoTeam"));
            return;
        }
        var invitation = new Invitations.Invitation(
                staffForm.email, null, visit.language(), staffForm.staffRole, staffForm.teamId);
        Accepted outcome = invitations.invite(caller(), organizationId, invitation);
        staffForm.email = "";
        done(texts.of("invited." + outcome.mail(), invitation.email()));
        link = requireNonNullElse(outcome.url(), "");
    }

    /** All of their roles, in words. */
    public String rolesOf(Member member) {
        return Stream.concat(
                        Stream.of(member.role())
                                .filter(role -> role != Role.WORKER)
                                .map(role -> texts.of("role." + role.slug())),
                        member.teams().stream()
                                .filter(team -> team.role() != TeamRole.MEMBER)
                                .map(team -> texts.of("role." + team.role().slug()) + ": " + team.name()))
                .collect(Collectors.joining(" · "));
    }

    public List<Option> options() {
        return Option.ofTeams(texts.of("wholeOrganization"), list);
    }

    public List<Team> list() {
        return list;
    }

    public List<Member> staff() {
        return staff;
    }

    public @Nullable Team edited() {
        return edited;
    }

    /** The invitation to pass on, until the next action. */
    public String link() {
        return link;
    }

    public List<String> roles() {
        return Stream.of("lead", "door", "dispatcher", "bookkeeper", "coordinator")
                .filter(this::hasUseFor)
                .toList();
    }
}
