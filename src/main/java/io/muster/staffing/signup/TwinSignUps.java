package io.muster.staffing.signup;

import io.muster.people.member.Merging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.job.JobPlaces;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;

/** Gives a twin's sign-ups to the member who is kept. No place changes, so nobody is told. */
@ApplicationScoped
@ReadModel("job")
class TwinSignUps {

    @Inject
    JobPlaces places;

    @Inject
    WorkTotals totals;

    @Inject
    Sql sql;

    /** A twin is known to no other organization, so all of its sign-ups are here. */
    void lockJobs(@Observes @Priority(0) Merging.Locks locks) {
        sql.numbers(
                        "SELECT DISTINCT s.job_id FROM sign_up s JOIN job j ON j.id = s.job_id WHERE s.worker_id = ? AND j.organization_id = ? ORDER BY s.job_id",
                        locks.twinId(),
                        locks.organizationId())
                .forEach(places::lock);
    }

    void move(@Observes Merging merging) {
        // One may have come while the account was not yet locked.
        lockJobs(new Merging.Locks(merging.organizationId(), merging.twinId()));
        sql.first(
                        Long.class,
                        """
                SELECT t.job_id FROM sign_up t JOIN sign_up k ON k.worker_id = ? JOIN job j ON j.id = k.job_id
                WHERE t.worker_id = ? AND j.organization_id = ? AND t.live = 1 AND k.live = 1
                  AND (t.job_id = k.job_id OR (t.status IN (?) AND k.status IN (?) AND t.job_starts_at < k.job_ends_at AND k.job_starts_at < t.job_ends_at))""",
                        merging.keptId(),
                        merging.twinId(),
                        merging.organizationId(),
                        SignUpStore.OCCUPYING,
                        SignUpStore.OCCUPYING)
                .ifPresent(jobId -> {
                    throw Refusal.of(RefusalCode.TWINS_OVERLAP, jobId).with("jobId", jobId);
                });
        sql.update(
                "UPDATE sign_up SET worker_id = ?, version = version + 1 WHERE worker_id = ?",
                merging.keptId(),
                merging.twinId());
        totals.move(merging);
    }
}
