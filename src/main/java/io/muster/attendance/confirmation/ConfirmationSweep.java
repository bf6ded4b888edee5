package io.muster.attendance.confirmation;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.JobEvent;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import io.muster.staffing.signup.SignUpWriter;
import io.muster.staffing.signup.SignUpsChanged.Cause;
import io.muster.staffing.signup.SignUpsChanged.Change;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** Asks admitted workers whether they are still coming, and frees the places of the silent. Every node looks; the job's lock makes each step happen once. */
@ApplicationScoped
@ReadModel({"account", "job", "sign_up"})
public class ConfirmationSweep {
    private static final Duration SHORTEST = Duration.ofMinutes(15);
    private static final String UNASKED = "s.status = 'ADMITTED' AND s.confirmed_at IS NULL AND s.confirm_by IS NULL";

    /** Somebody who has never logged in may not have got the question. */
    private static final String SILENT =
            "s.status = 'ADMITTED' AND s.confirm_by <= ? AND (SELECT a.vacant FROM account a WHERE a.id = s.worker_id) = FALSE";

    @Inject
    SignUpStore signUps;

    @Inject
    SignUpWriter writer;

    @Inject
    JobPlaces places;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** Half of the time until the start, so that the other half is left to find somebody else. */
    static Instant deadline(Instant asked, Instant start) {
        return Comparators.min(
                start,
                asked.plus(Comparators.max(
                                SHORTEST, Duration.between(asked, start).dividedBy(2)))
                        .plusSeconds(59)
                        .truncatedTo(ChronoUnit.MINUTES));
    }

    public void run() {
        Instant now = clock.instant();
        Sweeps.each(
                sql.numbers(
                        "SELECT j.id FROM job j WHERE j.starts_at > ? AND j.starts_at <= ? AND TIMESTAMPADD(MINUTE, -j.confirm_minutes, j.starts_at) <= ?"
                                + " AND EXISTS (SELECT /*+ NO_SEMIJOIN() INDEX(s sign_up_by_status) */ s.id FROM sign_up s WHERE s.job_id = j.id AND s.status = 'ADMITTED' AND ("
                                + UNASKED + " OR j.release_unconfirmed = TRUE AND " + SILENT + "))",
                        now,
                        now.plus(Duration.ofMinutes(JobDraft.LONGEST_ASKING)),
                        now,
                        now),
                jobId -> transactions.run(() -> settle(places.lock(jobId))));
    }

    void schedule(@Observes Starting starting, Sweeps sweeps) {
        sweeps.every(Duration.ofSeconds(2), "confirmations", this::run);
    }

    /** A yes was for that time and place. A question is asked again if silence now means something else. */
    void follow(@Observes @Priority(JobEvent.Changed.ACT) JobEvent.Changed event) {
        for (JobEvent.Revision edit : event.edits()) {
            JobDetails before = requireNonNull(edit.before());
            JobDetails job = edit.after();
            boolean moved = !before.startsAt().equals(job.startsAt())
                    || !before.endsAt().equals(job.endsAt())
                    || !Objects.equals(before.location(), job.location());
            boolean otherQuestion = before.releasesUnconfirmed() != job.releasesUnconfirmed()
                    || (before.asksToConfirm(clock.instant()) && !job.asksToConfirm(clock.instant()));
            if ((moved || otherQuestion) && !job.hasBegun(clock.instant())) {
                write(
                        job,
                        signUps.select(
                                "s.job_id = ? AND s.status IN ('PENDING', 'ADMITTED') AND (s.confirm_by IS NOT NULL OR (? AND s.confirmed_at IS NOT NULL))",
                                job.id(),
                                moved),
                        signUp -> signUp.confirming(null, null),
                        Cause.CONFIRMING);
            }
        }
    }

    private void settle(JobDetails job) {
        Instant now = clock.instant();
        if (job.hasBegun(now) || !job.asksToConfirm(now)) {
            return;
        }
        if (job.releasesUnconfirmed()) {
            write(
                    job,
                    signUps.select("s.job_id = ? AND " + SILENT, job.id(), now),
                    signUp -> signUp.movedTo(SignUpStatus.CANCELLED, null),
                    Cause.SILENCE);
        }
        write(
                job,
                signUps.select("s.job_id = ? AND " + UNASKED, job.id()),
                signUp -> signUp.confirming(null, deadline(now, job.startsAt())),
                Cause.CONFIRMING);
    }

    private void write(JobDetails job, List<SignUpDetails> all, UnaryOperator<SignUpDetails> step, Cause cause) {
        writer.apply(
                job,
                all.stream()
                        .map(before -> new Change(before, step.apply(before), null, cause))
                        .toList());
    }
}
