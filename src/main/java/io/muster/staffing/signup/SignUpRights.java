package io.muster.staffing.signup;

import io.muster.people.account.Accounts;
import io.muster.people.account.Profile;
import io.muster.people.member.Memberships;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.staffing.job.JobReader;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.Optional;

/** Who may see a sign-up, and whom a coordinator may put on a roster. */
@ApplicationScoped
public class SignUpRights {
    @Inject
    SignUpStore signUps;

    @Inject
    JobReader jobs;

    @Inject
    Accounts accounts;

    @Inject
    Memberships memberships;

    /** Refuses unless the caller is its worker or a coordinator of its job. */
    public SignUpDetails visible(Caller caller, long id) {
        SignUpDetails signUp = signUps.get(id);
        if (signUp.workerId() != caller.accountId() && !caller.coordinates(jobs.organizationOf(signUp.jobId()))) {
            throw Refusal.of(RefusalCode.ONLY_WORKER_OR_COORDINATOR);
        }
        return signUp;
    }

    /** The id of the sign-up's job. Refuses unless the caller coordinates that. */
    public long coordinatedJob(Caller caller, long signUpId) {
        long jobId = signUps.get(signUpId).jobId();
        caller.requireCoordinatorOf(jobs.organizationOf(jobId));
        return jobId;
    }

    /** Naming a worker puts their address on the roster, so a coordinator may name only those who came to them. */
    public void requireMayName(Caller caller, long organizationId, long workerId) {
        caller.requireCoordinatorOf(organizationId);
        if (known(caller, organizationId, workerId).isEmpty()) {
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
