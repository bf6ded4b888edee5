package io.muster.staffing.signup;

import io.muster.people.account.Accounts;
import io.muster.people.account.Profile;
import io.muster.people.member.Memberships;
import io.muster.people.team.TeamMembers;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Unit;
import io.muster.staffing.job.JobReader;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.Optional;

/** Who may see a sign-up, and whom staff may put on a roster. */
@ApplicationScoped
public class SignUpRights {
    @Inject
    TeamMembers teamMembers;

    @Inject
    SignUpStore signUps;

    @Inject
    JobReader jobs;

    @Inject
    Accounts accounts;

    @Inject
    Memberships memberships;

    /** Refuses unless the caller is its worker or may read its job's roster. */
    public SignUpDetails visible(Caller caller, long id) {
        return ownOrWith(caller, Right.READ, id);
    }

    /** Refuses unless the caller is its worker or has the right on its job. */
    public SignUpDetails ownOrWith(Caller caller, Right right, long id) {
        SignUpDetails signUp = signUps.get(id);
        if (signUp.workerId() != caller.accountId() && !caller.may(right, jobs.unitOf(signUp.jobId()))) {
            throw Refusal.of(RefusalCode.ONLY_WORKER_OR_COORDINATOR);
        }
        return signUp;
    }

    /** The id of the sign-up's job. Refuses unless the caller has the right on that. */
    public long jobOf(Caller caller, Right right, long signUpId) {
        long jobId = signUps.get(signUpId).jobId();
        caller.require(right, jobs.unitOf(jobId));
        return jobId;
    }

    /** Naming a worker puts their address on the roster, so staff may name only those who came to them, and a lead only their own people. */
    public void requireMayName(Caller caller, Unit unit, long workerId) {
        caller.require(Right.PLAN, unit);
        if (known(caller, unit.organizationId(), workerId).isEmpty()
                || !teamMembers.covers(caller.remit(Right.PLAN, unit.organizationId()), workerId)) {
            throw Refusal.of(RefusalCode.ONLY_MEMBERS_CAN_BE_NAMED);
        }
        requireActive(workerId);
    }

    /** Nobody puts an erased or a disabled account on a roster. */
    void requireActive(long workerId) {
        requireActive(accounts.profile(workerId));
    }

    /** The same under the accounts' locks, so that no erasure comes in between. Call with the job locked. */
    void lockActive(Collection<Long> workerIds) {
        accounts.lockedProfiles(workerIds).forEach(SignUpRights::requireActive);
    }

    private static void requireActive(Profile worker) {
        if (worker.recipient().isGone()) {
            throw Refusal.notFound("account", worker.id());
        }
        worker.requireEnabled();
    }

    /** The worker, if they are a member or the caller may see every account. */
    public Optional<Profile> known(Caller caller, long organizationId, long workerId) {
        boolean known = caller.administrator()
                || workerId == caller.accountId()
                || memberships.isActive(organizationId, workerId);
        return known ? Optional.of(accounts.profile(workerId)) : Optional.empty();
    }
}
