package io.muster.staffing.allocation;

import io.muster.platform.Caller;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.db.LastCheck;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.OptionalLong;

/** Checks that {@code capacity = remaining + reserved + occupied} and {@code remaining >= 0} on every job. */
@ApplicationScoped
@ReadModel({"job", "reservation", "sign_up"})
public class PlacesCheck implements LastCheck.Invariant<PlacesCheck.PlaceCounts> {
    private static final String COUNTS = """
            SELECT j.id AS job_id, j.capacity, j.remaining,
                   (SELECT COALESCE(SUM(r.places), 0) FROM reservation r WHERE r.job_id = j.id) AS reserved,
                   (SELECT COUNT(*) FROM sign_up s WHERE s.job_id = j.id AND s.status IN (?)) AS occupied
            FROM job j WHERE j.id IN (?) ORDER BY j.id""";

    /** How one job's places are spread. */
    public record PlaceCounts(long jobId, int capacity, int remaining, int reserved, int occupied) {
        boolean wrong() {
            return remaining < 0 || capacity != remaining + reserved + occupied;
        }
    }

    /** The jobs whose counts do not add up. */
    public record PlacesReport(boolean ok, int jobsChecked, List<PlaceCounts> violations) {}

    @Inject
    Sql sql;

    @Inject
    LastCheck lastCheck;

    @Inject
    Workloads workloads;

    @Inject
    JobPlaces places;

    @Inject
    Transactions transactions;

    /** Unless {@code all} are asked for, of the jobs that have changed since the last check. Safe during a rush: it locks only a job that looks wrong, to count it again. */
    public PlacesReport run(Caller caller, boolean all) {
        caller.requireAdministrator();
        LastCheck.Findings<PlaceCounts> found =
                workloads.run(Workload.EXPORTS, () -> lastCheck.run("places", all, this));
        return new PlacesReport(found.violations().isEmpty(), found.checked(), found.violations());
    }

    @Override
    public List<Long> changedAfter(Instant time) {
        return sql.numbers(
                "SELECT /*+ INDEX(job job_changes) */ id FROM job WHERE changed_at > ? UNION SELECT /*+ INDEX(sign_up sign_up_changes) */ job_id FROM sign_up WHERE changed_at > ?",
                time,
                time);
    }

    @Override
    public List<PlaceCounts> read(List<Long> jobIds) {
        return counts(jobIds).stream()
                .map(job -> job.wrong() ? recount(job) : job)
                .toList();
    }

    @Override
    public OptionalLong wrong(PlaceCounts job) {
        return job.wrong() ? OptionalLong.of(job.jobId()) : OptionalLong.empty();
    }

    private PlaceCounts recount(PlaceCounts suspect) {
        return transactions.call(
                () -> counts(List.of(places.lock(suspect.jobId()).id())).get(0));
    }

    private List<PlaceCounts> counts(List<Long> jobIds) {
        return sql.list(PlaceCounts.class, COUNTS, SignUpStore.OCCUPYING, jobIds);
    }
}
