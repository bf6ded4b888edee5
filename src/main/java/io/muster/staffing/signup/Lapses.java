package io.muster.staffing.signup;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.muster.people.member.Reliability;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What counts against a worker's reliability, short of not coming. It is noted on the sign-up, so that exactly that is taken back when the sign-up changes again. */
@ApplicationScoped
@ReadModel({"history", "punch"})
class Lapses {
    private static final Duration GRACE = Duration.ofMinutes(15);
    private static final Duration JOURNEY = Duration.ofHours(1);
    private static final Duration NOTICE = Duration.ofDays(1);

    enum Lapse {
        CAME_LATE,
        CANCELLED_LATE;

        Reliability times(int count) {
            return this == CAME_LATE ? new Reliability(0, count, 0, 0) : new Reliability(0, 0, count, 0);
        }
    }

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** Returns by how much each worker's record changes. Not for a hand-over, which leaves no gap. */
    Map<Long, Reliability> follow(JobDetails job, List<Change> changes) {
        Instant now = clock.instant();
        Map<Long, Lapse> lapses = new HashMap<>();
        List<SignUpDetails> cancelled = changes.stream()
                .filter(change -> cancelsLate(job, change, now))
                .map(Change::after)
                .toList();
        if (!cancelled.isEmpty()) {
            Instant changed = lastChangeOfPlan(job, now.minus(NOTICE.multipliedBy(2)));
            cancelled.stream()
                    .filter(signUp -> signUp.createdAt().isAfter(changed))
                    .forEach(signUp -> lapses.put(signUp.id(), Lapse.CANCELLED_LATE));
        }
        return note(
                job,
                lapses,
                changes.stream()
                        .filter(change -> lapses.containsKey(change.after().id())
                                || change.leaves(SignUpStatus.CANCELLED)
                                || change.leaves(SignUpStatus.FINISHED)
                                || change.after().status() == SignUpStatus.FINISHED)
                        .map(Change::after)
                        .toList());
    }

    /** The same, for finished sign-ups whose job has other times now. */
    Map<Long, Reliability> reconsider(JobDetails job, List<SignUpDetails> finished) {
        return note(job, new HashMap<>(), finished);
    }

    private Map<Long, Reliability> note(JobDetails job, Map<Long, Lapse> lapses, List<SignUpDetails> concerned) {
        var differences = new HashMap<Long, Reliability>();
        for (List<SignUpDetails> some : Lists.partition(concerned, 500)) {
            // A button on the roster says when staff got round to it, and not when the worker came.
            record Noted(long id, @Nullable Lapse lapse, int pressed) {}
            Map<Long, SignUpDetails> byId = Maps.uniqueIndex(some, SignUpDetails::id);
            var news = new HashMap<Optional<Lapse>, List<Long>>();
            for (Noted noted : sql.list(
                    Noted.class,
                    "SELECT id, lapse, (SELECT COUNT(*) FROM punch p WHERE p.sign_up_id = s.id AND p.source = 'ROSTER' AND p.punched_at = s.checked_in_at) AS pressed FROM sign_up s WHERE id IN (?)",
                    byId.keySet())) {
                SignUpDetails signUp = requireNonNull(byId.get(noted.id()));
                Lapse lapse = noted.pressed() == 0 && cameLate(job, signUp) ? Lapse.CAME_LATE : lapses.get(noted.id());
                if (lapse != noted.lapse()) {
                    news.computeIfAbsent(Optional.ofNullable(lapse), first -> new ArrayList<>())
                            .add(noted.id());
                    Optional.ofNullable(noted.lapse())
                            .ifPresent(old -> differences.merge(signUp.workerId(), old.times(-1), Reliability::plus));
                    Optional.ofNullable(lapse)
                            .ifPresent(
                                    added -> differences.merge(signUp.workerId(), added.times(1), Reliability::plus));
                }
            }
            news.forEach((lapse, ids) -> sql.update(
                    "UPDATE /*+ INDEX(sign_up PRIMARY) */ sign_up SET lapse = ? WHERE id IN (?)",
                    lapse.orElse(null),
                    ids));
        }
        return differences;
    }

    /** Not somebody who was found at the last moment, or on a job of many days. A check-in after the end was only entered late. */
    private static boolean cameLate(JobDetails job, SignUpDetails signUp) {
        Instant in = signUp.checkedInAt();
        return in != null
                && signUp.status() == SignUpStatus.FINISHED
                && !job.spansDays()
                && !job.hasBegun(signUp.createdAt().plus(JOURNEY))
                && in.isAfter(job.startsAt().plus(GRACE))
                && in.isBefore(job.endsAt());
    }

    /** By the worker's word or their silence, of a place that they were admitted to. A slip that they mend at once does not count. */
    private static boolean cancelsLate(JobDetails job, Change change, Instant now) {
        SignUpDetails after = change.after();
        return change.leaves(SignUpStatus.ADMITTED)
                && after.status() == SignUpStatus.CANCELLED
                && (Objects.equals(change.actorId(), after.workerId())
                        || change.cause() == SignUpsChanged.Cause.SILENCE)
                && job.status() != JobStatus.CANCELLED
                && job.hasBegun(now.plus(NOTICE))
                && now.isAfter(after.createdAt().plus(GRACE));
    }

    /** Nobody is held to a time or a place that they did not choose. */
    private Instant lastChangeOfPlan(JobDetails job, Instant since) {
        return sql.first(
                        Instant.class,
                        "SELECT MAX(created_at) FROM history WHERE job_id = ? AND sign_up_id IS NULL AND created_at > ? AND (changes LIKE '%\"startsAt\":%' OR changes LIKE '%\"endsAt\":%' OR changes LIKE '%\"location\":%')",
                        job.id(),
                        since)
                .orElse(Instant.EPOCH);
    }
}
