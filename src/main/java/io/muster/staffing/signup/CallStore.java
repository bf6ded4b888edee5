package io.muster.staffing.signup;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Table;
import io.muster.people.member.Merging;
import io.muster.platform.Starting;
import io.muster.platform.db.Housekeeping;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.DataExport;
import io.muster.platform.privacy.Erasure;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The urgent calls and whom they went to. A job has at most one that has not ended. A write needs the job's lock. Checks no rights. */
@ApplicationScoped
@ReadModel("job")
public class CallStore {
    private static final String WANTED =
            "LEAST(j.capacity, COALESCE(j.needed, j.capacity)) - (SELECT /*+ INDEX(s sign_up_roster) */ COUNT(*) FROM sign_up s WHERE s.job_id = j.id AND s.status IN (?))";

    /** What the job's calls are to one worker. */
    public enum Summons {
        NONE,
        /** They may take a place, whatever the hours of sign-up and the waitlist say. */
        CALLED,
        /** Others were called, and the job has a waitlist: its free places are for nobody else. */
        LEFT_OUT,
        /** They were called, and the places are gone. */
        TOO_LATE
    }

    /** One urgent call. It ends when the job has the people that it needs, is over or is cancelled, or when staff end it. */
    public record Call(
            long id,
            long jobId,
            int recipients,
            Instant createdAt,
            @Nullable Instant endedAt) {}

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** Oldest first. */
    public List<Call> on(long jobId) {
        return sql.list(
                Call.class,
                "SELECT id, job_id, (SELECT COUNT(*) FROM call_recipient r WHERE r.call_id = c.id) AS recipients, created_at, ended_at FROM urgent_call c WHERE job_id = ? ORDER BY id",
                jobId);
    }

    /** The id of the one that has not ended. */
    public Optional<Long> running(long jobId) {
        return sql.first(Long.class, "SELECT id FROM urgent_call WHERE ended_at IS NULL AND job_id = ?", jobId);
    }

    /** Those of the jobs that have such a one. */
    public Set<Long> runningAmong(Collection<Long> jobIds) {
        return Set.copyOf(
                sql.numbers("SELECT job_id FROM urgent_call WHERE ended_at IS NULL AND job_id IN (?)", jobIds));
    }

    /** How many more people the job's running call looks for. Places in a reservation count as free. */
    public int wanted(long jobId) {
        return sql.first(
                        Integer.class,
                        "SELECT " + WANTED
                                + " FROM urgent_call c JOIN job j ON j.id = c.job_id WHERE c.ended_at IS NULL AND c.job_id = ? AND j.cancelled = FALSE AND j.ends_at > ?",
                        SignUpStore.OCCUPYING,
                        jobId,
                        clock.instant())
                .map(count -> Math.max(0, count))
                .orElse(0);
    }

    /** The jobs whose call is due to be ended. */
    public List<Long> spent() {
        return sql.numbers(
                "SELECT j.id FROM urgent_call c JOIN job j ON j.id = c.job_id WHERE c.ended_at IS NULL AND (j.cancelled = TRUE OR j.ends_at <= ? OR "
                        + WANTED + " <= 0)",
                clock.instant(),
                SignUpStore.OCCUPYING);
    }

    /** By job and worker, without those who were never called. */
    public Table<Long, Long, Summons> among(Collection<Long> jobIds, Collection<Long> workerIds) {
        record Received(
                long jobId, long accountId, @Nullable Instant endedAt) {}
        Table<Long, Long, Summons> found = HashBasedTable.create();
        sql.list(
                        Received.class,
                        "SELECT c.job_id, r.account_id, c.ended_at FROM urgent_call c JOIN call_recipient r ON r.call_id = c.id WHERE c.job_id IN (?) AND r.account_id IN (?) ORDER BY c.id",
                        jobIds,
                        workerIds)
                .forEach(row -> found.put(
                        row.jobId(), row.accountId(), row.endedAt() == null ? Summons.CALLED : Summons.TOO_LATE));
        return found;
    }

    public long start(long jobId) {
        return sql.insertForIds("urgent_call (job_id, created_at)", List.of(List.of(jobId, clock.instant())))
                .get(0);
    }

    public List<Long> recipientsOf(long callId) {
        return sql.numbers("SELECT account_id FROM call_recipient WHERE call_id = ?", callId);
    }

    public void addRecipients(long callId, List<Long> accountIds) {
        sql.insert(
                "call_recipient (call_id, account_id)",
                accountIds.stream().map(id -> List.of(callId, id)).toList());
    }

    public void end(long callId) {
        sql.update("UPDATE urgent_call SET ended_at = ? WHERE id = ?", clock.instant(), callId);
    }

    void erase(@Observes Erasure erased) {
        sql.update("DELETE FROM call_recipient WHERE account_id = ?", erased.accountId());
    }

    void forgetTwin(@Observes Merging merging) {
        sql.update("DELETE FROM call_recipient WHERE account_id = ?", merging.twinId());
    }

    void register(@Observes Starting starting, Housekeeping housekeeping) {
        housekeeping.prune("urgent_call", "ended_at", Duration.ofDays(30));
    }

    /** The ids of the jobs. */
    @Schema
    public record CallsPart(List<Long> calledForJobs) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(new CallsPart(sql.numbers(
                "SELECT DISTINCT c.job_id FROM call_recipient r JOIN urgent_call c ON c.id = r.call_id WHERE r.account_id = ? ORDER BY c.job_id",
                export.accountId())));
    }

    /** By worker, the jobs whose running call has gone to them, and on which they have no place. */
    public ListMultimap<Long, Long> awaiting(Collection<Long> workerIds) {
        record Open(long accountId, long jobId) {}
        ListMultimap<Long, Long> jobs = ArrayListMultimap.create();
        sql.list(
                        Open.class,
                        "SELECT r.account_id, c.job_id FROM urgent_call c JOIN call_recipient r ON r.call_id = c.id WHERE c.ended_at IS NULL AND r.account_id IN (?)"
                                + " AND NOT EXISTS (SELECT s.id FROM sign_up s WHERE s.job_id = c.job_id AND s.worker_id = r.account_id AND s.live = 1 AND s.status <> 'WAITLISTED') ORDER BY c.id",
                        workerIds)
                .forEach(call -> jobs.put(call.accountId(), call.jobId()));
        return jobs;
    }
}
