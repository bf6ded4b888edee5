package io.muster.attendance.roster;

import io.muster.people.member.MemberEdits;
import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.platform.db.ReadModel;
import io.muster.staffing.signup.Move;
import io.muster.staffing.signup.Moves;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.List;

/** Removes a member, with or without their places on the organization's coming jobs. */
@ApplicationScoped
@ReadModel("job")
public class Removals {
    @Inject
    MemberEdits members;

    @Inject
    SignUpStore signUps;

    @Inject
    Moves moves;

    @Inject
    Clock clock;

    /** The sign-ups that could be cancelled, on jobs that have not begun. */
    public List<SignUpDetails> comingShifts(Caller caller, long organizationId, long accountId) {
        caller.require(Right.MEMBERS, organizationId);
        Instant now = clock.instant();
        return signUps.selectByTime(
                "s.worker_id = ? AND s.status IN (?) AND s.job_ends_at > ? AND s.job_starts_at > ? AND EXISTS (SELECT j.id FROM job j WHERE j.id = s.job_id AND j.organization_id = ?) ORDER BY s.id",
                accountId,
                SignUpStatus.where(status -> status.canBecome(SignUpStatus.CANCELLED)),
                now,
                now,
                organizationId);
    }

    /** Each place is cancelled as it would be by itself. Safe to repeat. */
    public void remove(Caller caller, long organizationId, long accountId, boolean freeShifts) {
        List<SignUpDetails> freed = freeShifts ? comingShifts(caller, organizationId, accountId) : List.of();
        members.end(caller, organizationId, accountId);
        freed.forEach(signUp -> moves.make(caller, signUp.id(), Move.CANCEL, Moves.MoveDetails.NONE));
    }
}
