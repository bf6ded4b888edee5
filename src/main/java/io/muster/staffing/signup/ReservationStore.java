package io.muster.staffing.signup;

import io.muster.platform.db.Sql;
import io.muster.staffing.job.JobEvent;
import io.muster.staffing.job.JobPlaces;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@code reservation} table. Every write here needs the job's lock. */
@ApplicationScoped
public class ReservationStore {
    private static final String SELECT = "SELECT id, job_id, places FROM reservation WHERE ";

    /** A reservation that has not been given back, and whether anybody is on its job's waitlist. */
    record Held(Reservation reservation, boolean hasWaitlist) {}

    @Inject
    Sql sql;

    @Inject
    JobPlaces places;

    void add(List<Reservation> made) {
        sql.insert(
                "reservation (id, job_id, places, created_at)",
                "(?, CURRENT_TIMESTAMP(6))",
                made.stream()
                        .map(reservation -> List.of(reservation.id(), reservation.jobId(), reservation.places()))
                        .toList());
    }

    /** Those that have not been given back. It stays true of those whose job is locked. */
    List<Held> stillHeld(Set<Reservation> reservations) {
        record Found(
                String id, long jobId, int places, @Nullable Integer waiting) {}
        return sql
                .list(
                        Found.class,
                        "SELECT id, job_id, places, (SELECT 1 FROM sign_up s WHERE s.status = 'WAITLISTED' AND s.job_id = r.job_id LIMIT 1) AS waiting FROM reservation r WHERE id IN (?)",
                        reservations.stream().map(Reservation::id).toList())
                .stream()
                .map(row -> new Held(new Reservation(row.id(), row.jobId(), row.places()), row.waiting() != null))
                .filter(held -> reservations.contains(held.reservation()))
                .toList();
    }

    /** Takes so many places out of each reservation, which must still be held. */
    void use(Map<Reservation, Integer> used) {
        var spent = new ArrayList<String>();
        used.forEach((reservation, places) -> {
            if (places == reservation.places()) {
                spent.add(reservation.id());
            } else if (places > 0) {
                requireRows(
                        1,
                        sql.update(
                                "UPDATE reservation SET places = places - ? WHERE id = ? AND places >= ?",
                                places,
                                reservation.id(),
                                places));
            }
        });
        if (!spent.isEmpty()) {
            // Without the hint MySQL scans so small a table, and waits for the rows of other jobs.
            requireRows(
                    spent.size(),
                    sql.update("DELETE /*+ INDEX(reservation PRIMARY) */ FROM reservation WHERE id IN (?)", spent));
        }
    }

    /** Gives back what is left of a reservation, and returns how much that was. */
    int refund(String id) {
        return refundAll(select("id = ?", id));
    }

    /** Gives back all of a job's reservations. The rounds that made them start again. */
    public void reclaim(long jobId) {
        refundAll(select("job_id = ?", jobId));
    }

    void makeRoom(@Observes JobEvent.Shrinking shrinking) {
        reclaim(shrinking.jobId());
    }

    void clear(@Observes JobEvent.Deleting deleting) {
        sql.update("DELETE FROM reservation WHERE job_id = ?", deleting.jobId());
    }

    boolean anyOn(long jobId) {
        return !select("job_id = ?", jobId).isEmpty();
    }

    public List<Reservation> olderThan(Duration age) {
        return select("created_at < " + Sql.NOW_PLUS, -Sql.micros(age));
    }

    private int refundAll(List<Reservation> reservations) {
        int refunded = 0;
        for (Reservation reservation : reservations) {
            // Only whoever removes the row refunds it, which makes a refund safe to repeat.
            if (delete(reservation) == 1) {
                places.giveBack(reservation.jobId(), reservation.places());
                refunded += reservation.places();
            }
        }
        return refunded;
    }

    private int delete(Reservation reservation) {
        return sql.update(
                "DELETE FROM reservation WHERE id = ? AND places = ?", reservation.id(), reservation.places());
    }

    private List<Reservation> select(String where, Object argument) {
        return sql.list(Reservation.class, SELECT + where, argument);
    }

    private static void requireRows(int expected, int written) {
        if (written != expected) {
            throw new IllegalStateException("A reservation changed without its job's lock");
        }
    }
}
