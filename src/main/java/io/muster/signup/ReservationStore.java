package io.muster.signup;

import io.muster.job.JobEvent;
import io.muster.job.JobPlaces;
import io.muster.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;

/** The {@code reservation} table. Every write here needs the job's lock. */
@ApplicationScoped
class ReservationStore {
    private static final String SELECT = "SELECT id, job_id, places FROM reservation WHERE ";

    @Inject
    Sql sql;

    @Inject
    JobPlaces places;

    void add(Reservation reservation) {
        sql.update(
                "INSERT INTO reservation (id, job_id, places, created_at) VALUES (?, ?, ?, CURRENT_TIMESTAMP(6))",
                reservation.id(),
                reservation.jobId(),
                reservation.places());
    }

    /** Returns false if the reservation has been given back. */
    boolean use(Reservation reservation, int used) {
        return 1
                == (used == reservation.places()
                        ? delete(reservation)
                        : sql.update(
                                "UPDATE reservation SET places = places - ? WHERE id = ? AND places >= ?",
                                used,
                                reservation.id(),
                                used));
    }

    /** Gives back what is left of a reservation, and returns how much that was. */
    int refund(String id) {
        return refundAll(select("id = ?", id));
    }

    /** Gives back all of a job's reservations. The rounds that made them start again. */
    void reclaim(long jobId) {
        refundAll(select("job_id = ?", jobId));
    }

    void makeRoom(@Observes JobEvent.Shrinking shrinking) {
        reclaim(shrinking.jobId());
    }

    boolean anyOn(long jobId) {
        return !select("job_id = ?", jobId).isEmpty();
    }

    List<Reservation> olderThan(Duration age) {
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
        return sql.list(SELECT + where, row -> new Reservation(row.text(0), row.number(1), row.integer(2)), argument);
    }
}
