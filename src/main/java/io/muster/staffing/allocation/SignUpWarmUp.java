package io.muster.staffing.allocation;

import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobPlaces;
import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
import io.muster.platform.db.Locking;
import io.muster.platform.db.Sql;
import io.muster.staffing.signup.SignUpWriter;
import io.muster.staffing.signup.PlaceSteps;
import io.muster.staffing.signup.Reservation;
import io.muster.staffing.signup.SignUpStatus;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** Goes through the steps of a sign-up and commits none of them, so that a new node has run their code before a rush does. */
@ApplicationScoped
public class SignUpWarmUp {
    private static final String OVER = "rehearsal";

    @Inject
    PlaceSteps steps;

    @Inject
    JobPlaces places;

    @Inject
    SignUpWriter writer;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** On rows with a negative id, which no other transaction ever sees. */
    public void seat() {
        long id = -ThreadLocalRandom.current().nextLong(1, Integer.MAX_VALUE);
        Instant start = clock.instant().plus(Duration.ofDays(1));
        steps.reserve(List.of(Reservation.of(id, 1)), Locking.WAIT);
        try {
            transactions.run(() -> {
                sql.update("INSERT INTO organization (id, name) VALUES (?, '')", id);
                sql.update(
                        "INSERT INTO account (id, email, name, administrator, created_at) VALUES (?, '', '', FALSE, ?)",
                        id,
                        start);
                sql.update(
                        "INSERT INTO job (id, organization_id, title, starts_at, ends_at, time_zone, start_date, closed, cancelled, auto_admit, capacity, remaining) VALUES (?, ?, '', ?, ?, 'UTC', ?, FALSE, FALSE, TRUE, 1, 1)",
                        id,
                        id,
                        start,
                        start.plusSeconds(3600),
                        LocalDate.ofInstant(start, ZoneOffset.UTC).toString());
                JobDetails job = places.lock(id);
                writer.apply(
                        job, List.of(), List.of(new SignUpWriter.Newcomer(job, id, SignUpStatus.seatedOn(job), id)), null);
                throw Refusal.conflict(OVER, "It is rolled back.");
            });
        } catch (Refusal refusal) {
            if (!refusal.code().equals(OVER)) {
                throw refusal;
            }
        }
    }

    /** The read that tells a crowd "full". */
    public void look(long jobId) {
        JobSnapshot.at(sql, Map.of(jobId, Set.of(-1L, -2L)), clock.instant());
    }
}
