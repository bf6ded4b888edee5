package io.muster.signup;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.muster.account.Accounts;
import io.muster.account.Organizations;
import io.muster.job.JobBoard;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** Reads sign-ups, for those who may see them. */
@ApplicationScoped
public class Rosters {
    /** A sign-up with the worker's name and address. */
    public record RosterEntry(@JsonUnwrapped SignUp signUp, String workerName, String workerEmail) {}

    @Inject
    SignUpStore signUps;

    @Inject
    JobBoard jobs;

    @Inject
    Accounts accounts;

    @Inject
    Organizations organizations;

    @Inject
    Sql sql;

    public SignUp get(Caller caller, long id) {
        SignUp signUp = signUps.get(id);
        if (signUp.workerId() != caller.accountId() && !caller.coordinates(jobs.organizationOf(signUp.jobId()))) {
            throw Refusal.forbidden("Only the worker or a coordinator of the job may do this.");
        }
        return signUp;
    }

    public Page<SignUp> mine(Caller caller, Paging paging) {
        return paging.byId(
                signUps.select(
                        "s.worker_id = ? AND s.id > ? ORDER BY s.id LIMIT ?",
                        caller.accountId(),
                        paging.afterId(),
                        paging.fetchSize()),
                SignUp::id);
    }

    /** Every sign-up of the job, in any state, oldest first. */
    public Page<RosterEntry> of(Caller caller, long jobId, Paging paging) {
        caller.requireCoordinatorOf(jobs.organizationOf(jobId));
        return paging.byId(
                sql.list(
                        "SELECT " + SignUpStore.COLUMNS
                                + ", a.name, a.email FROM sign_up s JOIN account a ON a.id = s.worker_id"
                                + " WHERE s.job_id = ? AND s.id > ? ORDER BY s.id LIMIT ?",
                        row -> new RosterEntry(SignUpStore.read(row), row.text(8), row.text(9)),
                        jobId,
                        paging.afterId(),
                        paging.fetchSize()),
                entry -> entry.signUp().id());
    }

    /** Naming a worker puts their address on the roster, so a coordinator may name only those who came to them. */
    void requireMayName(Caller caller, long organizationId, long workerId) {
        caller.requireCoordinatorOf(organizationId);
        if (caller.administrator()) {
            accounts.get(caller, workerId);
        } else if (!organizations.hasWorker(organizationId, workerId)
                && !sql.exists(
                        "SELECT s.id FROM sign_up s JOIN job j ON j.id = s.job_id WHERE s.worker_id = ? AND j.organization_id = ? LIMIT 1",
                        workerId,
                        organizationId)) {
            throw Refusal.forbidden("A coordinator may name only workers who are known to the organization.");
        }
    }
}
