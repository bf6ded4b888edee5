package io.muster.staffing.allocation.handover;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import io.muster.people.member.Merging;
import io.muster.platform.Refusal;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Entities;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Texts;
import io.muster.staffing.allocation.handover.HandOverDetails.HandOverStatus;
import io.muster.staffing.history.History;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobEvent;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.CancelDeadlines;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpsChanged;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tables of hand-overs, and their history. Checks no rights. A write needs the lock of one of the hand-over's jobs. */
@ApplicationScoped
@ReadModel({"job", "sign_up"})
public class HandOverStore {
    /** Fired in the transaction that has made the hand-over, or given it its state. */
    public record Changed(
            HandOverDetails handOver,
            JobDetails job,
            @Nullable Long actorId,
            @Nullable String reason) {}

    /** Fired in the transaction after which a change that awaited approval can no longer be refused. */
    public record Settled(HandOverDetails handOver, JobDetails job) {}

    /** Fired in the transaction that gives somebody in line the first call. */
    public record Kept(HandOverDetails handOver, JobDetails job) {}

    private static final String AWAITS_APPROVAL =
            "h.status = 'TAKEN' AND (t.status = 'PENDING' OR g.status = 'PENDING')";

    private static final String SELECT = """
        SELECT h.id, h.status, h.job_id, h.sign_up_id, h.worker_id, h.to_worker_id, h.for_sign_up_id, f.job_id AS for_job_id, h.swap_only,
            o.worker_id AS kept_for, o.expires_at, t.worker_id AS taker_id, h.taken_id, h.gained_id,
            CASE WHEN %s THEN 1 ELSE 0 END AS awaits_approval, h.created_at
        FROM hand_over h JOIN job j ON j.id = h.job_id
        LEFT JOIN sign_up f ON f.id = h.for_sign_up_id LEFT JOIN sign_up t ON t.id = h.taken_id LEFT JOIN sign_up g ON g.id = h.gained_id
        LEFT JOIN hand_over_offer o ON o.hand_over_id = h.id AND h.status = 'OPEN' AND o.expires_at > ?
            AND EXISTS (SELECT w.id FROM sign_up w WHERE w.job_id = h.job_id AND w.worker_id = o.worker_id AND w.status = 'WAITLISTED')
        WHERE\s""".formatted(AWAITS_APPROVAL);

    private record HandOverRow(
            long id,
            HandOverStatus status,
            long jobId,
            long signUpId,
            long workerId,
            @Nullable Long toWorkerId,
            @Nullable Long forSignUpId,
            @Nullable Long forJobId,
            boolean swapOnly,
            @Nullable Long keptFor,
            @Nullable Instant expiresAt,
            @Nullable Long takerId,
            @Nullable Long takenId,
            @Nullable Long gainedId,
            boolean awaitsApproval,
            Instant createdAt) {}

    @Inject
    Entities entities;

    @Inject
    JobReader jobs;

    @Inject
    History history;

    @Inject
    Event<Changed> changed;

    @Inject
    Event<Kept> kept;

    @Inject
    Settings settings;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Inject
    Event<Settled> settled;

    HandOverDetails get(long id) {
        return select("h.id = ?", id).stream().findAny().orElseThrow(() -> Refusal.notFound("hand-over", id));
    }

    /** The condition is on the hand-over {@code h} and its job {@code j}. */
    List<HandOverDetails> select(String where, Object... arguments) {
        return sql
                .list(
                        HandOverRow.class,
                        SELECT + where,
                        Stream.concat(Stream.of(clock.instant()), Stream.of(arguments))
                                .toArray())
                .stream()
                .map(this::details)
                .toList();
    }

    /** Newest first, those whose ids the query finds. In one statement, MySQL would join all hand-overs before it narrows them. */
    List<HandOverDetails> among(String ids, Object... arguments) {
        List<Long> found = sql.numbers(ids, arguments);
        return found.isEmpty() ? List.of() : select("h.id IN (?) ORDER BY h.id DESC", found);
    }

    /** Call in a transaction, after locking the job. */
    HandOver load(long id) {
        return entities.find(HandOver.class, id).orElseThrow(() -> Refusal.notFound("hand-over", id));
    }

    HandOverDetails add(SignUpDetails place, @Nullable Long toWorkerId, @Nullable Long forSignUpId, boolean swapOnly) {
        var handOver = new HandOver(
                jobs.organizationOf(place.jobId()), place, toWorkerId, forSignUpId, swapOnly, clock.instant());
        return announce(entities.add(handOver).id(), place.workerId(), null);
    }

    void lapse(long id) {
        if (load(id).lapse()) {
            announce(id, null, null);
        }
    }

    /**
     * Ends the places' open hand-overs before the places move, and announces that only afterwards: each would find its worker still
     * due, until the last place has moved. The hand-over that moves them must have its new state by now.
     */
    <T> T moving(List<Long> signUpIds, Supplier<T> move) {
        List<HandOver> others = entities.query(
                        "SELECT h FROM HandOver h WHERE h.signUpId IN :ids AND h.status = :open", HandOver.class)
                .setParameter("ids", signUpIds)
                .setParameter("open", HandOverStatus.OPEN)
                .getResultList();
        others.forEach(HandOver::lapse);
        T moved = move.get();
        others.forEach(other -> announce(other.id(), null, null));
        return moved;
    }

    /** Those who have had the first call on it, or have it now on another of the job's places. */
    Set<Long> asked(HandOverDetails handOver) {
        return Set.copyOf(sql.numbers(
                "SELECT o.worker_id FROM hand_over h JOIN hand_over_offer o ON o.hand_over_id = h.id WHERE h.status = 'OPEN' AND h.job_id = ? AND (h.id = ? OR o.expires_at > ?)",
                handOver.jobId(),
                handOver.id(),
                clock.instant()));
    }

    void release(long id) {
        sql.update(
                "UPDATE hand_over_offer SET expires_at = ? WHERE hand_over_id = ? AND expires_at > ?",
                Instant.EPOCH,
                id,
                Instant.EPOCH);
    }

    HandOverDetails keep(JobDetails job, long id, long workerId, Instant until) {
        release(id);
        sql.update(
                "INSERT INTO hand_over_offer (hand_over_id, worker_id, expires_at) VALUES (?, ?, ?)",
                id,
                workerId,
                until);
        HandOverDetails now = get(id);
        kept.fire(new Kept(now, job));
        return now;
    }

    /** By an approval, or by any step on the roster. */
    void settle(@Observes SignUpsChanged event) {
        List<Long> decided = event.changes().stream()
                .filter(change -> change.leaves(SignUpStatus.PENDING))
                .map(change -> change.after().id())
                .toList();
        for (List<Long> batch : Lists.partition(decided, 500)) {
            sql
                    .numbers(
                            "SELECT id FROM hand_over WHERE taken_id IN (?) UNION SELECT id FROM hand_over WHERE gained_id IN (?)",
                            batch,
                            batch)
                    .stream()
                    .map(this::get)
                    .filter(found -> found.status() == HandOverStatus.TAKEN && !found.awaitsApproval())
                    .forEach(found -> settled.fire(new Settled(found, jobs.get(found.jobId()))));
        }
    }

    /** A hand-over ends with either of its places. */
    void follow(@Observes SignUpsChanged event) {
        List<Long> lost = event.changes().stream()
                .filter(change -> change.before() != null
                        && CancelDeadlines.binds(change.before().status())
                        && !CancelDeadlines.binds(change.after().status()))
                .map(change -> change.after().id())
                .toList();
        for (List<Long> batch : Lists.partition(lost, 500)) {
            sql.numbers(
                            "SELECT id FROM hand_over WHERE sign_up_id IN (?) AND status = 'OPEN' UNION SELECT id FROM hand_over WHERE for_sign_up_id IN (?) AND status = 'OPEN'",
                            batch,
                            batch)
                    .forEach(this::lapse);
        }
    }

    /** It was offered, and would be taken, on other terms. */
    void endOnOtherTerms(@Observes @Priority(JobEvent.Changed.ACT) JobEvent.Changed event) {
        List<Long> jobIds = event.edits().stream()
                .filter(JobEvent.Revision::changesTerms)
                .map(edit -> edit.after().id())
                .toList();
        for (List<Long> batch : Lists.partition(jobIds, 500)) {
            select("h.status = 'OPEN' AND (h.job_id IN (?) OR f.job_id IN (?))", batch, batch)
                    .forEach(open -> lapse(open.id()));
        }
    }

    HandOverDetails announce(long id, @Nullable Long actorId, @Nullable String reason) {
        HandOverDetails now = get(id);
        String action = "hand-over-" + Texts.slug(now.status());
        // What Muster ends by itself is plain from the entry beside it. In a worker's list, the last entry says who
        // gave the place up.
        if (actorId != null) {
            history.add(Stream.concat(
                            Stream.ofNullable(
                                            now.status() == HandOverStatus.TAKEN
                                                    ? now.takenSignUpId()
                                                    : Long.valueOf(now.signUpId()))
                                    .map(signUpId -> new History.Note(
                                            now.jobId(), signUpId, actorId, action, null, now, reason)),
                            Stream.ofNullable(now.status() == HandOverStatus.TAKEN ? now.gainedSignUpId() : null)
                                    .map(signUpId -> new History.Note(
                                            requireNonNull(now.forJobId()),
                                            signUpId,
                                            actorId,
                                            action,
                                            null,
                                            now,
                                            null)))
                    .toList());
        }
        changed.fire(
                new Changed(now, requireNonNull(jobs.fresh(Set.of(now.jobId())).get(now.jobId())), actorId, reason));
        return now;
    }

    private HandOverDetails details(HandOverRow row) {
        return new HandOverDetails(
                row.id(),
                settings.publicUrl() + HandOverDetails.pathOf(row.id()),
                row.status(),
                row.jobId(),
                row.signUpId(),
                row.workerId(),
                row.toWorkerId(),
                row.forSignUpId(),
                row.forJobId(),
                row.swapOnly(),
                row.keptFor(),
                row.expiresAt(),
                row.takerId(),
                row.takenId(),
                row.gainedId(),
                row.awaitsApproval(),
                row.createdAt());
    }

    void move(@Observes Merging merging) {
        sql.update(
                "UPDATE hand_over SET worker_id = ?, version = version + 1 WHERE worker_id = ?",
                merging.keptId(),
                merging.twinId());
        sql.update(
                "UPDATE hand_over SET to_worker_id = ?, version = version + 1 WHERE to_worker_id = ?",
                merging.keptId(),
                merging.twinId());
    }
}
