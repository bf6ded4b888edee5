package io.muster.staffing.signup;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.db.UniqueKey;
import io.muster.staffing.job.JobEvent;
import io.muster.staffing.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code sign_up} table. Checks no rights. Only {@link SignUpWriter} adds a sign-up or changes its state. */
@ApplicationScoped
@ReadModel({"ballot_entry", "job", "pay_line"})
public class SignUpStore {
    /** A worker has one live sign-up on a job. */
    public static final UniqueKey ONCE = new UniqueKey("sign_up", "sign_up_once");

    public static final List<SignUpStatus> OCCUPYING = SignUpStatus.where(SignUpStatus::occupiesPlace);

    private static final String COLUMNS =
            "s.id, s.job_id, s.worker_id, s.status, s.offer_expires_at, s.reason, s.created_at, s.checked_in_at, s.finished_at,"
                    + " s.break_minutes, s.paid_minutes, s.hourly_rate, s.currency, s.amount, s.needs_review, s.review_reasons, s.pieces, s.pay_items, s.pay_terms,"
                    + " CASE WHEN s.paid_minutes IS NOT NULL THEN (SELECT MAX(l.run_id) FROM pay_line l WHERE l.sign_up_id = s.id AND l.live = 1) END AS pay_run_id, s.crew_id, s.confirmed_at, s.confirm_by, s.release_at";

    /** Left to its statistics, MySQL at times reads the whole table for each job instead. */
    private static final String BY_JOB = "INDEX(s sign_up_roster)";

    /** So many changes go through their entities. More share their statements. */
    private static final int FEW = 2;

    @Inject
    Sql sql;

    @PersistenceContext
    EntityManager manager;

    public SignUpDetails get(long id) {
        return select("s.id = ?", id).stream().findFirst().orElseThrow(() -> Refusal.notFound("sign-up", id));
    }

    public List<SignUpDetails> select(String where, Object... arguments) {
        return read("SELECT " + COLUMNS + " FROM sign_up s WHERE " + where, arguments);
    }

    /** The same, for a condition on workers and their jobs' times. Left alone, MySQL may read all that the workers ever had. */
    public List<SignUpDetails> selectByTime(String where, Object... arguments) {
        return read("SELECT /*+ INDEX(s sign_up_times) */ " + COLUMNS + " FROM sign_up s WHERE " + where, arguments);
    }

    /** One page of the worker's, oldest first. Left alone, MySQL merges two indexes, and reads and sorts them all. */
    public List<SignUpDetails> ofWorker(long workerId, Paging paging) {
        return read(
                "SELECT /*+ INDEX(s sign_ups_of_worker) */ " + COLUMNS
                        + " FROM sign_up s WHERE s.worker_id = ? AND s.id > ? ORDER BY s.id LIMIT ?",
                workerId,
                paging.afterId(),
                paging.fetchSize());
    }

    /** One page of the job's sign-ups in these states, oldest first. */
    public List<SignUpDetails> page(long jobId, Collection<SignUpStatus> states, Paging paging) {
        return page(jobId, states, paging, "TRUE");
    }

    /** The same, of those that also meet the condition. */
    public List<SignUpDetails> page(
            long jobId, Collection<SignUpStatus> states, Paging paging, String condition, Object... arguments) {
        return read(
                "SELECT /*+ " + BY_JOB + " */ " + COLUMNS
                        + " FROM sign_up s WHERE s.job_id = ? AND s.id > ? AND s.status IN (?) AND (" + condition
                        + ") ORDER BY s.id LIMIT ?",
                Streams.concat(
                                Stream.of(jobId, paging.afterId(), states),
                                Stream.of(arguments),
                                Stream.of(paging.fetchSize()))
                        .toArray());
    }

    /** Those of the jobs that have a sign-up in one of these states. */
    public Set<Long> jobsWithAny(Collection<Long> jobIds, Collection<SignUpStatus> states) {
        return Set.copyOf(sql.numbers(
                "SELECT j.id FROM job j WHERE j.id IN (?) AND EXISTS (SELECT /*+ NO_SEMIJOIN() " + BY_JOB
                        + " */ s.id FROM sign_up s WHERE s.job_id = j.id AND s.status IN (?))",
                jobIds,
                states));
    }

    /** The worker's live sign-up on the job. */
    public Optional<SignUpDetails> live(long jobId, long workerId) {
        return select("s.job_id = ? AND s.worker_id = ? AND s.live = 1", jobId, workerId).stream()
                .findFirst();
    }

    public List<SignUpDetails> inStates(long jobId, Collection<SignUpStatus> states) {
        return select("s.job_id = ? AND s.status IN (?) ORDER BY s.id", jobId, states);
    }

    /** Oldest first. Refuses unless all are the job's. */
    public List<SignUpDetails> among(long jobId, Collection<Long> ids) {
        List<SignUpDetails> found = select("s.job_id = ? AND s.id IN (?) ORDER BY s.id", jobId, ids);
        var missing = new LinkedHashSet<>(ids);
        found.forEach(signUp -> missing.remove(signUp.id()));
        if (!missing.isEmpty()) {
            throw Refusal.invalid("signUpIds", "must be sign-ups of this job, which " + missing + " are not");
        }
        return found;
    }

    public void markAsPassedOver(List<SignUpDetails> passed) {
        Lists.partition(passed, 500)
                .forEach(batch -> sql.update(
                        "UPDATE sign_up SET passed_over = TRUE WHERE id IN (?)",
                        batch.stream().map(SignUpDetails::id).toList()));
    }

    /** Gives each the turn of its entry in the ballot. */
    public void putInDrawnOrder(List<SignUpDetails> drawn) {
        Lists.partition(drawn, 500)
                .forEach(batch -> sql.update(
                        "UPDATE /*+ INDEX(sign_up PRIMARY) */ sign_up SET turn = (SELECT e.turn FROM ballot_entry e WHERE e.sign_up_id = sign_up.id) WHERE id IN (?)",
                        batch.stream().map(SignUpDetails::id).toList()));
    }

    public void markAdmittedAsReminded(long jobId) {
        sql.update("UPDATE sign_up SET reminded = TRUE WHERE job_id = ? AND status = 'ADMITTED'", jobId);
    }

    public void forgetReminders(long jobId) {
        sql.update("UPDATE sign_up SET reminded = FALSE WHERE job_id = ?", jobId);
    }

    void keepJob(@Observes JobEvent.Deleting deleting) {
        if (sql.exists("SELECT id FROM sign_up WHERE job_id = ? LIMIT 1", deleting.jobId())) {
            throw Refusal.of(RefusalCode.JOB_IN_USE);
        }
    }

    void followJob(@Observes JobEvent.Moved moved) {
        sql.update(
                "UPDATE /*+ INDEX(sign_up sign_up_roster) */ sign_up SET job_starts_at = (SELECT starts_at FROM job WHERE id = ?), job_ends_at = (SELECT ends_at FROM job WHERE id = ?) WHERE job_id = ?",
                moved.jobId(),
                moved.jobId(),
                moved.jobId());
    }

    void setOverridden(long id, String rules) {
        sql.update("UPDATE sign_up SET overridden = ? WHERE id = ?", rules, id);
    }

    void eraseReasons(long workerId) {
        sql.update(
                "UPDATE sign_up SET reason = NULL, version = version + 1 WHERE worker_id = ? AND reason IS NOT NULL",
                workerId);
    }

    /** Returns the new sign-ups in the same order, which their ids follow too. */
    List<SignUpDetails> insert(List<SignUpWriter.Newcomer> newcomers, Instant now) {
        List<Long> ids = sql.insertForIds(
                "sign_up (job_id, job_starts_at, job_ends_at, worker_id, status, created_at, crew_id, confirmed_at)",
                newcomers.stream()
                        .map(next -> Arrays.<@Nullable Object>asList(
                                next.job().id(),
                                next.job().startsAt(),
                                next.job().endsAt(),
                                next.workerId(),
                                next.status(),
                                now,
                                next.crewId(),
                                next.confirmedAt(now)))
                        .toList());
        return Streams.zip(
                        ids.stream(),
                        newcomers.stream(),
                        (id, next) -> new SignUpDetails(
                                id,
                                next.job().id(),
                                next.workerId(),
                                next.status(),
                                null,
                                null,
                                false,
                                null,
                                null,
                                now,
                                null,
                                null,
                                null,
                                next.crewId(),
                                next.confirmedAt(now),
                                null,
                                null))
                .toList();
    }

    /** Refuses unless {@link SignUp#apply} allows every change. */
    void write(List<Change> changes) {
        if (changes.size() <= FEW) {
            changes.forEach(change -> edit(change.after().id(), signUp -> signUp.apply(change)));
            return;
        }
        record Alike(SignUpStatus from, List<@Nullable Object> values) {}
        var groups = new LinkedHashMap<Alike, List<Change>>();
        for (Change change : changes) {
            SignUpDetails before = requireNonNull(change.before());
            groups.computeIfAbsent(
                            new Alike(
                                    before.status(),
                                    new SignUp(before).apply(change).values(before)),
                            first -> new ArrayList<>())
                    .add(change);
        }
        groups.forEach((alike, group) ->
                Lists.partition(group, 500).forEach(batch -> writeAlike(batch, alike.from(), alike.values())));
    }

    /** The entity is let go afterwards: a statement on many rows would leave it stale. */
    void edit(long id, Consumer<SignUp> change) {
        SignUp signUp = manager.find(SignUp.class, id);
        change.accept(signUp);
        manager.flush();
        manager.detach(signUp);
    }

    private void writeAlike(List<Change> batch, SignUpStatus from, List<@Nullable Object> values) {
        var arguments = new ArrayList<@Nullable Object>(values);
        arguments.add(from);
        arguments.add(batch.stream().map(change -> change.after().id()).toList());
        int written = sql.update(
                "UPDATE /*+ INDEX(sign_up PRIMARY) */ sign_up SET " + SignUp.ASSIGNMENTS
                        + ", version = version + 1 WHERE status = ? AND id IN (?)",
                arguments.toArray());
        if (written != batch.size()) {
            SignUpDetails wanted = batch.get(0).after();
            throw SignUpRefusals.illegal(get(wanted.id()), "becoming " + wanted.status());
        }
    }

    private List<SignUpDetails> read(String query, Object... arguments) {
        return sql.list(SignUpRow.class, query, arguments).stream()
                .map(SignUpRow::details)
                .toList();
    }
}
