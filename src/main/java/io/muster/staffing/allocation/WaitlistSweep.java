package io.muster.staffing.allocation;

import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.job.JobPlaces;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Ends offers and lines whose time is up. Every node runs it; the job's lock makes each step happen once. */
@ApplicationScoped
@ReadModel({"job", "sign_up"})
class WaitlistSweep {
    @Inject
    Waitlist waitlist;

    @Inject
    JobPlaces places;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    private final Set<Long> unfinished = ConcurrentHashMap.newKeySet();
    private volatile Runnable wake = () -> {};

    void schedule(@Observes Starting starting, Sweeps sweeps) {
        wake = sweeps.every(Duration.ofSeconds(10), "long waitlists", this::continueOffers);
        sweeps.every(Duration.ofSeconds(1), "expired offers", this::expireOffers);
        sweeps.every(Duration.ofSeconds(10), "waitlists", this::reviewLines);
    }

    /** If this node dies first, {@link #reviewLines} finds the job. */
    void remember(@Observes Waitlist.Unfinished job) {
        transactions.afterwards(() -> {
            unfinished.add(job.jobId());
            wake.run();
        });
    }

    private void continueOffers() {
        Sweeps.each(List.copyOf(unfinished), jobId -> {
            unfinished.remove(jobId);
            transactions.run(() -> waitlist.offer(places.lock(jobId)));
        });
    }

    void expireOffers() {
        settle(sql.numbers("SELECT DISTINCT job_id FROM sign_up WHERE offer_expires_at <= ?", clock.instant()));
    }

    /** A free place beside a line means that nobody in it was eligible, which may have changed. */
    void reviewLines() {
        settle(sql.numbers("""
                SELECT j.id FROM job j JOIN (SELECT DISTINCT job_id FROM sign_up WHERE status = 'WAITLISTED') w ON w.job_id = j.id
                WHERE (j.draw_at IS NULL OR j.drawn = TRUE)
                AND ((j.remaining > 0 AND j.closed = FALSE) OR LEAST(COALESCE(j.closes_at, j.starts_at), j.ends_at) <= ?)""", clock.instant()));
    }

    private void settle(List<Long> jobIds) {
        Sweeps.each(jobIds, jobId -> transactions.run(() -> waitlist.settle(places.lock(jobId))));
    }
}
