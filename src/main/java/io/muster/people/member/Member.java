package io.muster.people.member;

import io.muster.people.qualification.Grant;
import io.muster.people.team.TeamMembers;
import io.muster.people.team.TeamRole;
import io.muster.platform.Caller;
import io.muster.platform.Precondition;
import io.muster.platform.Right;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of an organization's people, as its staff see them. Of somebody who is only invited, they see the name and the contact that they gave.
 *
 * @param accepted false for an applicant, who sees no members-only job
 * @param blockedUntil the last day of a block, which may have passed
 * @param proven whether the account has proven an address or a number
 * @param otherContacts numbers and addresses that lists have given for them, and that the account does not have
 * @param minutesWorked of finished shifts, times their jobs' credit factors, and manual credit
 * @param minutesBooked those, and the scheduled ones of the other places that they hold
 * @param arrivedAt when the desk last marked their arrival
 * @param hasLoggedIn false for an account that a coordinator made, and that nobody has been in
 */
public record Member(
        long accountId,
        String name,
        @Nullable String email,
        @Nullable String phone,
        MemberStatus status,
        boolean accepted,
        Role role,
        @Nullable String note,
        @Nullable LocalDate birthDate,
        @Nullable Instant joinedAt,
        boolean proven,
        boolean hasLoggedIn,
        int shiftsWorked,
        int noShows,
        @Nullable LocalDate blockedUntil,
        List<Grant> qualifications,
        @Nullable String externalId,
        List<String> otherContacts,
        List<String> tags,
        List<TeamMembers.InTeam> teams,
        long minutesBooked,
        long minutesWorked,
        @Nullable Instant arrivedAt,
        Reliability reliability)
        implements Precondition.Subject {

    /** Whether they have a role, in the organization or in a team. */
    public boolean onTheStaff() {
        return role != Role.WORKER || teams.stream().anyMatch(team -> team.role() != TeamRole.MEMBER);
    }

    /** Notes and birth dates are for those who manage members. */
    Member seenBy(Caller caller, long organizationId) {
        return caller.may(Right.MEMBERS, organizationId)
                ? this
                : new Member(
                        accountId,
                        name,
                        email,
                        phone,
                        status,
                        accepted,
                        role,
                        null,
                        null,
                        joinedAt,
                        proven,
                        hasLoggedIn,
                        shiftsWorked,
                        noShows,
                        blockedUntil,
                        qualifications,
                        externalId,
                        otherContacts,
                        tags,
                        teams,
                        minutesBooked,
                        minutesWorked,
                        arrivedAt,
                        reliability);
    }

    @Override
    public Record editable() {
        return MemberEdits.MemberFields.of(this);
    }
}
