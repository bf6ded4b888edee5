package io.muster.staffing.allocation;

import io.muster.platform.Caller;
import io.muster.platform.Transactions;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;

/** Checks that {@code capacity = remaining + reserved + occupied} and {@code remaining >= 0} on every job. */
@ApplicationScoped
@ReadModel({"job", "reservation", "sign_up"})
public class PlacesCheck {
    private static final int BATCH = 2000;
    private static final String COUNTS = """
            SELECT j.id AS job_id, j.capacity, j.remaining,
                   (SELECT COALESCE(SUM(r.places), 0) FROM reservation r WHERE r.job_id = j.id) AS reserved,
                   (SELECT COUNT(*) FROM sign_up s WHERE s.job_id = j.id AND s.status IN (?)) AS occupied
            FROM job j WHERE j.id > ? ORDER BY j.id LIMIT ?""";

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
    JobPlaces places;

    @Inject
    Transactions transactions;

    /** Safe during a rush: it locks only a job that looks wrong, to count it again. */
    public PlacesReport run(Caller caller) {
        caller.requireAdministrator();
        var violations = new ArrayList<PlaceCounts>();
        int checked = 0;
        for (List<PlaceCounts> batch = counts(0, BATCH);
                !batch.isEmpty();
                batch = counts(batch.get(batch.size() - 1).jobId(), BATCH)) {
            checked += batch.size();
            batch.stream()
                    .filter(PlaceCounts::wrong)
                    .map(this::recount)
                    .filter(PlaceCounts::wrong)
                    .forEach(violations::add);
        }
        return new PlacesReport(violations.isEmpty(), checked, violations);
    }

    private PlaceCounts recount(PlaceCounts suspect) {
        return transactions.call(() ->
                counts(places.lock(suspect.jobId()).id() - 1, 1).get(0));
    }

    private List<PlaceCounts> counts(long afterJobId, int limit) {
        return sql.list(PlaceCounts.class, COUNTS, SignUpStore.OCCUPYING, afterJobId, limit);
    }
}
