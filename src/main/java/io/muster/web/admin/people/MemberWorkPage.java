package io.muster.web.admin.people;

import static java.util.Objects.requireNonNull;

import io.muster.attendance.roster.MemberShifts;
import io.muster.attendance.thanks.Credits;
import io.muster.attendance.thanks.MemberHours;
import io.muster.attendance.thanks.Perk;
import io.muster.people.member.Member;
import io.muster.people.member.MemberRoles;
import io.muster.people.member.MemberStatus;
import io.muster.people.team.Team;
import io.muster.people.team.TeamRole;
import io.muster.people.team.Teams;
import io.muster.platform.Page;
import io.muster.platform.Refusal;
import io.muster.platform.text.Hours;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.Option;
import io.muster.web.admin.OrganizationPage;
import io.muster.web.admin.Pager;
import jakarta.inject.Inject;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.NotNull;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The top of a member's page: their shifts, their hours with the credit given by hand, and their teams. */
public abstract class MemberWorkPage extends OrganizationPage {

    @SuppressWarnings("MultipleNullnessAnnotations") // null until something is typed
    static final class CreditForm extends Form {
        @NotNull
        @DecimalMin("-8760")
        @DecimalMax("8760")
        public @Nullable BigDecimal creditedHours;

        public String reason = "";
    }

    CreditForm creditForm = new CreditForm();

    @SuppressWarnings("MultipleNullnessAnnotations") // null until something is chosen
    static final class TeamForm extends Form {
        @NotNull
        public @Nullable Long teamId;

        public TeamRole teamRole = TeamRole.MEMBER;
    }

    TeamForm teamForm = new TeamForm();

    /** A sign-up with its job. */
    public record Shift(SignUpDetails signUp, JobDetails job) {}

    long id;

    private MemberHours.@Nullable HoursAndPerks hours;
    private List<Team> teams = List.of();

    @Inject
    MemberShifts memberShifts;

    @Inject
    MemberHours memberHours;

    @Inject
    MemberRoles roles;

    @Inject
    Credits credits;

    @Inject
    Teams knownTeams;

    private final Pager<Shift> shifts = pager(10, paging -> {
        Page<SignUpDetails> page = memberShifts.of(caller(), organizationId, id, paging);
        Map<Long, JobDetails> jobs =
                jobReader.byId(page.items().stream().map(SignUpDetails::jobId).collect(Collectors.toSet()));
        return page.map(signUp -> new Shift(signUp, requireNonNull(jobs.get(signUp.jobId()))));
    });
    private final Pager<Credits.CreditDetails> credited =
            pager(10, paging -> credits.of(caller(), organizationId, id, paging));

    public abstract Member member();

    @Override
    protected void prepare(Fields address) {
        id = address.id("id");
    }

    @Override
    protected void refresh() {
        hours = member().status() == MemberStatus.ACTIVE ? memberHours.of(organizationId, member()) : null;
        teams = knownTeams.of(organizationId);
        super.refresh();
    }

    public void credit() {
        if (Hours.toMinutes(requireNonNull(creditForm.creditedHours)) == 0) {
            throw Refusal.invalid("creditedHours", "must not be 0");
        }
        credits.add(
                caller(),
                organizationId,
                id,
                new Credits.NewCredit(Hours.toMinutes(requireNonNull(creditForm.creditedHours)), creditForm.reason));
        creditForm = new CreditForm();
        done(texts.of("done.saved"));
    }

    public void deleteCredit(long creditId) {
        credits.delete(caller(), organizationId, id, creditId);
        done(texts.of("done.removed"));
    }

    public void putInTeam() {
        roles.putInTeam(
                caller(),
                organizationId,
                requireNonNull(teamForm.teamId),
                id,
                new MemberRoles.TeamPlace(teamForm.teamRole));
        teamForm = new TeamForm();
        done(texts.of("done.saved"));
    }

    public void takeOutOfTeam(long teamId) {
        roles.takeOutOfTeam(caller(), organizationId, teamId, id);
        done(texts.of("done.removed"));
    }

    /** Null for somebody who is only invited. */
    public MemberHours.@Nullable HoursAndPerks hours() {
        return hours;
    }

    public List<Option> teams() {
        return Option.ofTeams(texts.of("chooseOne"), teams);
    }

    public Pager<Shift> shifts() {
        return shifts;
    }

    public Pager<Credits.CreditDetails> credited() {
        return credited;
    }

    String teamNamed(String teamId) {
        return teams.stream()
                .filter(team -> teamId.equals(String.valueOf(team.id())))
                .map(Team::name)
                .findAny()
                .orElse("#" + teamId);
    }

    String perkNamed(String perkId) {
        return Stream.ofNullable(hours)
                .flatMap(own -> own.perks().stream())
                .map(MemberHours.PerkBalance::perk)
                .filter(perk -> perkId.equals(String.valueOf(perk.id())))
                .map(Perk::name)
                .findAny()
                .orElse("#" + perkId);
    }
}
