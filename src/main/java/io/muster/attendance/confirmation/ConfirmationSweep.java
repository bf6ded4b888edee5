package io.muster.attendance.confirmation;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Search;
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
import java.util.Set;
import java.util.function.UnaryOperator;

/** Asks admitted workers whether they are still coming, and frees the places of the silent. Every node looks; the job's lock makes each step happen once. */
@ApplicationScoped
@ReadModel({"job", "sign_up"})
public class ConfirmationSweep {
    private static final Duration ENOUGH = Duration.ofHours(1);
    private static final String UNASKED = "s.status = 'ADMITTED' AND s.confirmed_at IS NULL AND s.confirm_by IS NULL";

    @Inject
    Reachable reachable;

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

    /** Half of the time until the start, so that the other half is left to find somebody else. Whoever is asked late is not hurried for that. */
    static Instant deadline(JobDetails job, Instant asked) {
        Duration usual =
                Duration.ofMinutes(requireNonNull(job.draft().confirmMinutes())).dividedBy(2);
        Duration time = Comparators.max(
                Comparators.min(ENOUGH, usual),
                Duration.between(asked, job.startsAt()).dividedBy(2));
        return Comparators.min(job.startsAt(), asked.plus(time).plusSeconds(59).truncatedTo(ChronoUnit.MINUTES));
    }

    public void run() {
        Instant now = clock.instant();
        Sweeps.each(
                sql.numbers(
                        "SELECT j.id FROM job j WHERE j.starts_at > ? AND j.starts_at <= ? AND TIMESTAMPADD(MINUTE, -j.confirm_minutes, j.starts_at) <= ?"
                                + " AND EXISTS (SELECT /*+ NO_SEMIJOIN() INDEX(s sign_up_by_status) */ s.id FROM sign_up s WHERE s.job_id = j.id AND s.status = 'ADMITTED' AND ("
                                + UNASKED + " OR s.release_at <= ?))",
                        now,
                        now.plus(Duration.ofMinutes(JobDraft.LONGEST_ASKING)),
                        now,
                        now),
                jobId -> transactions.run(() -> settle(places.lock(jobId))));
    }

    void schedule(@Observes Starting starting, Sweeps sweeps) {
        sweeps.every(Duration.ofSeconds(2), "confirmations", this::run);
    }

    /** A yes was for that start and place. Whoever had given it may be asleep or on their way, so a question that comes at once costs them nothing. */
    void follow(@Observes @Priority(JobEvent.Changed.ACT) JobEvent.Changed event) {
        Instant now = clock.instant();
        for (JobEvent.Revision edit : event.edits()) {
            JobDetails before = requireNonNull(edit.before());
            JobDetails job = edit.after();
            boolean moved = !before.startsAt().equals(job.startsAt())
                    || !Search.locationKey(before.location()).equals(Search.locationKey(job.location()));
            boolean otherQuestion = before.releasesUnconfirmed() != job.releasesUnconfirmed()
                    || (before.asksToConfirm(now) && !job.asksToConfirm(now));
            if ((moved || otherQuestion) && !job.hasBegun(now)) {
                write(
                        job,
                        signUps.select(
                                "s.job_id = ? AND s.status IN ('PENDING', 'ADMITTED') AND (s.confirm_by IS NOT NULL OR (? AND s.confirmed_at IS NOT NULL))",
                                job.id(),
                                moved),
                        signUp -> job.asksToConfirm(now)
                                        && signUp.status() == SignUpStatus.ADMITTED
                                        && !otherQuestion
                                        && signUp.releaseAt() == null
                                ? signUp.asked(deadline(job, now), false)
                                : signUp.confirmed(null),
                        Cause.CONFIRMING);
            }
        }
    }

    private void settle(JobDetails job) {
        Instant now = clock.instant();
        if (job.hasBegun(now) || !job.asksToConfirm(now)) {
            return;
        }
        write(
                job,
                signUps.select("s.job_id = ? AND s.release_at <= ?", job.id(), now),
                signUp -> signUp.movedTo(SignUpStatus.CANCELLED, null),
                Cause.SILENCE);
        List<SignUpDetails> unasked = signUps.select("s.job_id = ? AND " + UNASKED, job.id());
        Instant deadline = deadline(job, now);
        // Nobody loses a place over a question that only the site shows.
        Set<Long> atStake = job.releasesUnconfirmed() && !job.hasBegun(deadline)
                ? reachable.among(
                        job.organizationId(),
                        unasked.stream().map(SignUpDetails::workerId).toList())
                : Set.of();
        write(job, unasked, signUp -> signUp.asked(deadline, atStake.contains(signUp.workerId())), Cause.CONFIRMING);
    }

    private void write(JobDetails job, List<SignUpDetails> all, UnaryOperator<SignUpDetails> step, Cause cause) {
        writer.apply(
                job,
                all.stream()
                        .map(before -> new Change(before, step.apply(before), null, cause))
                        .toList());
    }
}
