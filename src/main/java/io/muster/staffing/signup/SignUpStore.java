package io.muster.staffing.signup;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.db.Row;
import io.muster.platform.db.Sql;
import io.muster.platform.db.UniqueKey;
import io.muster.platform.json.Json;
import io.muster.platform.text.Money;
import io.muster.staffing.job.JobEvent;
import io.muster.staffing.job.PayTerms;
import io.muster.staffing.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code sign_up} table. Checks no rights. Only {@link SignUpWriter} adds a sign-up or changes its state. */
@ApplicationScoped
public class SignUpStore {
    /** A worker has one live sign-up on a job. */
    public static final UniqueKey ONCE = new UniqueKey("sign_up", "sign_up_once");

    public static final List<SignUpStatus> OCCUPYING = SignUpStatus.where(SignUpStatus::occupiesPlace);

    private static final String COLUMNS =
            "s.id, s.job_id, s.worker_id, s.status, s.offer_expires_at, s.reason, s.created_at, s.checked_in_at, s.finished_at,"
                    + " s.break_minutes, s.paid_minutes, s.hourly_rate, s.currency, s.amount, s.needs_review, s.odd_times, s.paid_twice, s.pieces, s.pay_items, s.pay_terms,"
                    + " CASE WHEN s.paid_minutes IS NOT NULL THEN (SELECT MAX(l.run_id) FROM pay_line l WHERE l.sign_up_id = s.id AND l.live = 1) END, s.crew_id";

    /** Left to its statistics, MySQL at times reads the whole table for each job instead. */
    private static final String BY_JOB = "INDEX(s sign_up_roster)";

    @Inject
    Sql sql;

    public SignUpDetails get(long id) {
        return select("s.id = ?", id).stream().findFirst().orElseThrow(() -> Refusal.notFound("sign-up", id));
    }

    public List<SignUpDetails> select(String where, Object... arguments) {
        return sql.list("SELECT " + COLUMNS + " FROM sign_up s WHERE " + where, SignUpStore::read, arguments);
    }

    /** One page of the worker's, oldest first. Left alone, MySQL merges two indexes, and reads and sorts them all. */
    public List<SignUpDetails> ofWorker(long workerId, Paging paging) {
        return sql.list(
                "SELECT /*+ INDEX(s sign_up_worker) */ " + COLUMNS
                        + " FROM sign_up s WHERE s.worker_id = ? AND s.id > ? ORDER BY s.id LIMIT ?",
                SignUpStore::read,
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
        return sql.list(
                "SELECT /*+ " + BY_JOB + " */ " + COLUMNS
                        + " FROM sign_up s WHERE s.job_id = ? AND s.id > ? AND s.status IN (?) AND (" + condition
                        + ") ORDER BY s.id LIMIT ?",
                SignUpStore::read,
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

    void setOverridden(long id, String rules) {
        sql.update("UPDATE sign_up SET overridden = ? WHERE id = ?", rules, id);
    }

    void eraseReasons(long workerId) {
        sql.update("UPDATE sign_up SET reason = NULL WHERE worker_id = ? AND reason IS NOT NULL", workerId);
    }

    /** Returns the new sign-ups in the same order, which their ids follow too. */
    List<SignUpDetails> insert(List<SignUpWriter.Newcomer> newcomers, Instant now) {
        List<Long> ids = sql.insertForIds(
                "sign_up (job_id, worker_id, status, created_at, crew_id)",
                newcomers.stream()
                        .map(next -> Arrays.<@Nullable Object>asList(
                                next.job().id(), next.workerId(), next.status(), now, next.crewId()))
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
                                next.crewId()))
                .toList();
    }

    /**
     * Writes the new states of rows that are still in their old ones, with one statement for those that change alike.
     * Returns the changes of the first statement that missed a row, or none.
     */
    List<Change> replace(List<Change> changes) {
        for (Map.Entry<List<@Nullable Object>, List<Change>> alike : changes.stream()
                .collect(Collectors.groupingBy(SignUpStore::valuesOf, LinkedHashMap::new, Collectors.toList()))
                .entrySet()) {
            for (List<Change> batch : Lists.partition(alike.getValue(), 500)) {
                var arguments = new ArrayList<@Nullable Object>(alike.getKey());
                arguments.add(batch.stream().map(change -> change.after().id()).toList());
                if (batch.size()
                        != sql.update(
                                "UPDATE /*+ INDEX(sign_up PRIMARY) */ sign_up SET status = ?, offer_expires_at = ?, reason = ?, checked_in_at = ?, finished_at = ?,"
                                        + " break_minutes = ?, paid_minutes = ?, hourly_rate = ?, currency = ?, amount = ?, needs_review = ?, odd_times = ?, paid_twice = ?, pieces = ?, pay_items = ?, pay_terms = ?"
                                        + " WHERE status = ? AND id IN (?)",
                                arguments.toArray())) {
                    return batch;
                }
            }
        }
        return List.of();
    }

    private static List<@Nullable Object> valuesOf(Change change) {
        SignUpDetails after = change.after();
        Optional<Pay> pay = Optional.ofNullable(after.pay());
        Optional<Pay> detailed = pay.filter(earned -> earned.terms().beyondHourly());
        return Arrays.asList(
                after.status(),
                after.offerExpiresAt(),
                after.reason(),
                after.checkedInAt(),
                after.finishedAt(),
                pay.map(Pay::breakMinutes).orElse(null),
                pay.map(Pay::paidMinutes).orElse(null),
                pay.map(Pay::hourlyRate).orElse(null),
                pay.map(Pay::currency).orElse(null),
                pay.map(Pay::amount).orElse(null),
                pay.filter(Pay::needsReview).isPresent(),
                pay.filter(Pay::oddTimes).isPresent(),
                pay.filter(Pay::paidTwice).isPresent(),
                pay.map(Pay::pieces).orElse(null),
                detailed.map(more -> Json.writeList(more.items())).orElse(null),
                detailed.map(more -> Json.write(more.terms())).orElse(null),
                requireNonNull(change.before()).status());
    }

    private static SignUpDetails read(Row row) {
        Pay pay = row.isNull(10)
                ? null
                : new Pay(
                        row.integer(9),
                        row.number(10),
                        money(row, 11),
                        row.textOrNull(12),
                        money(row, 13),
                        row.flag(14),
                        row.flag(15),
                        row.flag(16),
                        row.integerOrNull(17),
                        Json.readList(row.textOrNull(18), Pay.PayItem[].class),
                        row.isNull(19)
                                ? PayTerms.hourly(money(row, 11), row.textOrNull(12))
                                : Json.read(row.text(19), PayTerms.class),
                        row.numberOrNull(20));
        return new SignUpDetails(
                row.number(0),
                row.number(1),
                row.number(2),
                SignUpStatus.valueOf(row.text(3)),
                null,
                row.instantOrNull(4),
                false,
                null,
                row.textOrNull(5),
                row.instant(6),
                row.instantOrNull(7),
                row.instantOrNull(8),
                pay,
                row.numberOrNull(21));
    }

    private static @Nullable BigDecimal money(Row row, int column) {
        return row.isNull(column) ? null : Money.plain(row.decimal(column), row.text(12));
    }
}
