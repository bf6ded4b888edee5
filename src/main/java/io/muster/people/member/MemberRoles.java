package io.muster.people.member;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import io.muster.people.access.AccessAction;
import io.muster.people.access.AccessLog;
import io.muster.people.account.AccountEvent;
import io.muster.people.account.AccountRoles;
import io.muster.people.account.Accounts;
import io.muster.people.organization.Organizations;
import io.muster.people.team.TeamMembers;
import io.muster.people.team.TeamRole;
import io.muster.people.team.Teams;
import io.muster.platform.Appointment;
import io.muster.platform.Caller;
import io.muster.platform.Post;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives members their roles, in the organization and in its teams. */
@ApplicationScoped
public class MemberRoles {

    /** Left out, it is {@code member}. */
    public record TeamPlace(@Nullable TeamRole role) {}

    @Inject
    AccessLog log;

    @Inject
    Organizations organizations;

    @Inject
    LoginLinks loginLinks;

    @Inject
    Members members;

    @Inject
    Memberships memberships;

    @Inject
    Teams teams;

    @Inject
    TeamMembers teamMembers;

    @Inject
    Accounts accounts;

    @Inject
    AccountRoles accountRoles;

    @Inject
    Transactions transactions;

    @Inject
    Event<MembersChanged> events;

    /** Puts the member into the team, or changes their role there. Safe to repeat. */
    public Member putInTeam(Caller caller, long organizationId, long teamId, long accountId, TeamPlace place) {
        return changeTeam(caller, organizationId, teamId, accountId, requireNonNullElse(place.role(), TeamRole.MEMBER));
    }

    /** Safe to repeat. */
    public void takeOutOfTeam(Caller caller, long organizationId, long teamId, long accountId) {
        changeTeam(caller, organizationId, teamId, accountId, null);
    }

    /** As plain members, with the team and the accounts locked. Returns those that were not in it. Checks no rights. */
    public List<Long> addToTeam(long organizationId, long teamId, Collection<Long> accountIds, long actorId) {
        ListMultimap<Long, TeamMembers.InTeam> held = teamMembers.of(organizationId, accountIds);
        List<Long> fresh = accountIds.stream()
                .filter(id -> held.get(id).stream().noneMatch(team -> team.teamId() == teamId))
                .toList();
        write(organizationId, teamId, fresh, TeamRole.MEMBER, actorId);
        return fresh;
    }

    /** Out of those of the teams in which they have no role, with the accounts locked. Returns those that were in any. Checks no rights. */
    public Set<Long> takeOutOfTeams(
            long organizationId, LongPredicate teamIds, Collection<Long> accountIds, long actorId) {
        ListMultimap<Long, Long> byTeam = ArrayListMultimap.create();
        teamMembers.of(organizationId, accountIds).forEach((id, team) -> {
            if (team.role() == TeamRole.MEMBER && teamIds.test(team.teamId())) {
                byTeam.put(team.teamId(), id);
            }
        });
        byTeam.keySet().forEach(teamId -> write(organizationId, teamId, byTeam.get(teamId), null, actorId));
        return Set.copyOf(byTeam.values());
    }

    /** With the account locked. */
    void change(Caller caller, long organizationId, long accountId, Role before, Role role) {
        requireMayGive(
                caller,
                organizationId,
                Stream.of(before, role).allMatch(one -> one == Role.WORKER || one == Role.DOOR));
        if (role != Role.WORKER) {
            loginLinks.revokeHandedOut(accountId);
        }
        memberships.get(organizationId, accountId).setRole(role);
        record(caller, organizationId, accountId, AccessAction.ROLE_TAKEN, before);
        record(caller, organizationId, accountId, AccessAction.ROLE_GIVEN, role);
        accountRoles.coordinate(caller, organizationId, accountId, role == Role.COORDINATOR);
        events.fire(MembersChanged.of(
                organizationId, accountId, MembersChanged.Action.ROLE, role.slug(), caller.accountId()));
    }

    /** Their roles end with their membership. */
    void ending(Caller caller, long organizationId, Member member) {
        record(caller, organizationId, member.accountId(), AccessAction.ROLE_TAKEN, member.role());
        member.teams()
                .forEach(team -> record(
                        caller,
                        organizationId,
                        member.accountId(),
                        AccessAction.ROLE_TAKEN,
                        team.teamId(),
                        team.role()));
    }

    /** {@link AccountRoles} records coordinators. */
    private void record(Caller caller, long organizationId, long accountId, AccessAction action, Role role) {
        if (role != Role.WORKER && role != Role.COORDINATOR) {
            log.add(caller, organizationId, action, accountId, role.slug());
        }
    }

    private void record(
            Caller caller,
            long organizationId,
            long accountId,
            AccessAction action,
            long teamId,
            @Nullable TeamRole role) {
        if (givesRights(role)) {
            log.add(
                    caller,
                    organizationId,
                    action,
                    accountId,
                    requireNonNull(role).slug() + " " + teamId);
        }
    }

    /** An invitation takes no role away from a coordinator. Its team may have been deleted since. */
    void invited(@Observes AccountEvent.InvitationAccepted accepted) {
        Appointment appointment = accepted.appointment();
        long organizationId = accepted.organizationId();
        if (appointment == null
                || !(organizations.hasCoordinator(organizationId, appointment.byAccountId())
                        || accounts.isAdministrator(Caller.MUSTER, appointment.byAccountId()))) {
            return;
        }
        Post post = appointment.post();
        Long teamId = post.unit().teamId();
        Member member = members.get(Caller.MUSTER, organizationId, accepted.accountId());
        if (teamId != null && teams.namesOf(organizationId).containsKey(teamId)) {
            setTeamRole(
                    Caller.MUSTER,
                    organizationId,
                    teamId,
                    member,
                    TeamRole.valueOf(post.role().name()));
        } else if (teamId == null && member.role() != Role.COORDINATOR) {
            change(
                    Caller.MUSTER,
                    organizationId,
                    member.accountId(),
                    member.role(),
                    Role.valueOf(post.role().name()));
        }
    }

    void empty(@Observes Teams.Deleting deleting) {
        List<Long> accountIds = teamMembers.in(deleting.teamId());
        Lists.partition(accountIds, 500).forEach(accounts::lock);
        teamMembers.of(deleting.organizationId(), accountIds).forEach((id, team) -> {
            if (team.teamId() == deleting.teamId() && team.role() != TeamRole.MEMBER) {
                accountRoles.changing(deleting.caller(), id);
                record(
                        deleting.caller(),
                        deleting.organizationId(),
                        id,
                        AccessAction.ROLE_TAKEN,
                        team.teamId(),
                        team.role());
            }
        });
        write(
                deleting.organizationId(),
                deleting.teamId(),
                accountIds,
                null,
                deleting.caller().accountId());
    }

    private Member changeTeam(
            Caller caller, long organizationId, long teamId, long accountId, @Nullable TeamRole role) {
        caller.require(Right.MEMBERS, organizationId);
        return transactions.call(() -> {
            teams.lock(organizationId, teamId);
            accounts.lock(List.of(accountId));
            setTeamRole(caller, organizationId, teamId, members.get(caller, organizationId, accountId), role);
            return members.get(caller, organizationId, accountId);
        });
    }

    private void setTeamRole(Caller caller, long organizationId, long teamId, Member member, @Nullable TeamRole role) {
        TeamRole before = member.teams().stream()
                .filter(team -> team.teamId() == teamId)
                .map(TeamMembers.InTeam::role)
                .findAny()
                .orElse(null);
        if (before == role) {
            return;
        }
        List<Long> ids = List.of(member.accountId());
        if (givesRights(before) || givesRights(role)) {
            requireMayGive(caller, organizationId, role != TeamRole.LEAD && before != TeamRole.LEAD);
            accountRoles.changing(caller, member.accountId());
        }
        if (givesRights(role)) {
            memberships.get(organizationId, member.accountId()).requireActive();
            loginLinks.revokeHandedOut(member.accountId());
            memberships.acceptOnPurpose(organizationId, ids, caller.accountId());
        }
        record(caller, organizationId, member.accountId(), AccessAction.ROLE_TAKEN, teamId, before);
        record(caller, organizationId, member.accountId(), AccessAction.ROLE_GIVEN, teamId, role);
        write(organizationId, teamId, ids, role, caller.accountId());
    }

    private void write(long organizationId, long teamId, List<Long> accountIds, @Nullable TeamRole role, long actorId) {
        if (role == null) {
            teamMembers.remove(teamId, accountIds);
        } else {
            teamMembers.put(organizationId, teamId, accountIds, role);
        }
        events.fire(new MembersChanged(
                organizationId,
                accountIds,
                MembersChanged.Action.TEAM,
                teamId + (role == null ? "" : " " + role.slug()),
                actorId));
    }

    private static boolean givesRights(@Nullable TeamRole role) {
        return role != null && role != TeamRole.MEMBER;
    }

    /** An organization's token can staff a door, and neither give nor take a role that reads people. */
    private static void requireMayGive(Caller caller, long organizationId, boolean atMostTheDoor) {
        caller.require(Right.ORGANIZE, organizationId);
        if (!atMostTheDoor) {
            caller.requireUnscoped();
        }
    }
}
