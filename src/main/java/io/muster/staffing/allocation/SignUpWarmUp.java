package io.muster.staffing.allocation;

import io.muster.people.account.Accounts;
import io.muster.people.organization.Organizations;
import io.muster.platform.Transactions;
import io.muster.platform.db.Locking;
import io.muster.platform.db.Sql;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.NewJobs;
import io.muster.staffing.signup.PlaceSteps;
import io.muster.staffing.signup.Reservation;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpWriter;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** Goes through the steps of a sign-up and commits none of them, so that a new node has run their code before a rush does. */
@ApplicationScoped
public class SignUpWarmUp {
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
    Organizations organizations;

    @Inject
    Accounts accounts;

    @Inject
    NewJobs jobs;

    @Inject
    Clock clock;

    /** On rows with a negative id, which no other transaction ever sees. */
    public void seat() {
        long id = -ThreadLocalRandom.current().nextLong(1, Integer.MAX_VALUE);
        Instant start = clock.instant().plus(Duration.ofDays(1));
        steps.reserve(List.of(Reservation.of(id, 1)), Locking.WAIT);
        transactions.rehearse(() -> {
            organizations.insertForWarmUp(id);
            accounts.insertForWarmUp(id, start);
            jobs.insertForWarmUp(id, start);
            JobDetails job = places.lock(id);
            return writer.apply(
                    job, List.of(), List.of(new SignUpWriter.Newcomer(job, id, SignUpStatus.seatedOn(job), id)), null);
        });
    }

    /** The read that tells a crowd "full". */
    public void look(long jobId) {
        JobSnapshot.at(sql, Map.of(jobId, Set.of(-1L, -2L)), clock.instant());
    }
}
