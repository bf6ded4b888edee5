package io.muster.staffing.history;

import static java.util.Objects.requireNonNull;

import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The {@code history} table. Checks no rights: the features that own the jobs and sign-ups do. */
@ApplicationScoped
public class History {
    /** A change to record. Only the fields in which {@code before} and {@code after} differ are kept. */
    public record Note(
            long jobId,
            @Nullable Long signUpId,
            @Nullable Long actorId,
            String action,
            @Nullable Record before,
            Record after,
            @Nullable String reason) {}

    private record Changes(Map<String, HistoryEntry.FieldChange> fields) {}

    /** These follow from other fields, or from other rows, or from the action, or have a column of their own. */
    private static final Set<String> NOT_CHANGES = Set.of(
            "remaining",
            "clientId",
            "date",
            "position",
            "overlaps",
            "overlappingJobId",
            "reason",
            "confirmedAt",
            "confirmBy",
            "releaseAt");

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** Call in the transaction of the changes. */
    public void add(List<Note> notes) {
        Instant now = clock.instant();
        sql.insert(
                "history (job_id, sign_up_id, actor_id, action, changes, reason, created_at)",
                notes.stream()
                        .map(note -> Arrays.<@Nullable Object>asList(
                                note.jobId(),
                                note.signUpId(),
                                note.actorId(),
                                note.action(),
                                Json.write(changes(note)),
                                note.reason(),
                                now))
                        .toList());
    }

    /** With those of its sign-ups, oldest first. */
    public Page<HistoryEntry> ofJob(long jobId, Paging paging) {
        return page("job_id", jobId, paging);
    }

    public Page<HistoryEntry> ofSignUp(long signUpId, Paging paging) {
        return page("sign_up_id", signUpId, paging);
    }

    /** By sign-up, oldest first. */
    public Map<Long, List<HistoryEntry>> ofSignUps(Collection<Long> signUpIds) {
        return select("sign_up_id IN (?) ORDER BY sign_up_id, id", signUpIds).stream()
                .collect(Collectors.groupingBy(entry -> requireNonNull(entry.signUpId())));
    }

    /** How often each of the sign-ups, or its job, has changed. It only grows. */
    public Map<Long, Integer> revisions(Collection<Long> signUpIds) {
        record Revisions(long signUpId, int revisions) {}
        return sql.list(Revisions.class, """
                        SELECT h.sign_up_id, COUNT(*) + (SELECT COUNT(*) FROM history j WHERE j.sign_up_id IS NULL AND j.job_id = h.job_id) AS revisions
                        FROM history h WHERE h.sign_up_id IN (?) GROUP BY h.sign_up_id, h.job_id""", signUpIds).stream()
                .collect(Collectors.toMap(Revisions::signUpId, Revisions::revisions));
    }

    /** What the sign-up's state was before its last entry with one of these actions. */
    public Optional<String> statusBefore(long signUpId, String... actions) {
        return sql.first(
                        String.class,
                        "SELECT changes FROM history WHERE sign_up_id = ? AND action IN (?) ORDER BY id DESC LIMIT 1",
                        signUpId,
                        List.of(actions))
                .map(changes -> Json.read(changes, Changes.class).fields().get("status"))
                .map(HistoryEntry.FieldChange::from)
                .map(Object::toString);
    }

    /** When each of the jobs itself last had an entry with this action. */
    public Map<Long, Instant> lastTimes(Collection<Long> jobIds, String action) {
        record Latest(long jobId, Instant createdAt) {}
        return sql
                .list(
                        Latest.class,
                        "SELECT job_id, MAX(created_at) AS created_at FROM history WHERE job_id IN (?) AND sign_up_id IS NULL AND action = ? GROUP BY job_id",
                        jobIds,
                        action)
                .stream()
                .collect(Collectors.toMap(Latest::jobId, Latest::createdAt));
    }

    public void forget(long jobId) {
        sql.update("DELETE FROM history WHERE job_id = ?", jobId);
    }

    /** Reasons are free text, which may name the worker. */
    public void eraseReasons(Collection<Long> signUpIds) {
        sql.update("UPDATE history SET reason = NULL WHERE sign_up_id IN (?)", signUpIds);
    }

    private Page<HistoryEntry> page(String column, long id, Paging paging) {
        return paging.byId(
                select(column + " = ? AND id > ? ORDER BY id LIMIT ?", id, paging.afterId(), paging.fetchSize()),
                HistoryEntry::id);
    }

    private List<HistoryEntry> select(String where, Object... arguments) {
        record Stored(
                long id,
                long jobId,
                @Nullable Long signUpId,
                @Nullable Long actorId,
                String action,
                String changes,
                @Nullable String reason,
                Instant createdAt) {}
        return sql
                .list(
                        Stored.class,
                        "SELECT id, job_id, sign_up_id, actor_id, action, changes, reason, created_at FROM history WHERE "
                                + where,
                        arguments)
                .stream()
                .map(row -> new HistoryEntry(
                        row.id(),
                        row.jobId(),
                        row.signUpId(),
                        row.actorId(),
                        row.action(),
                        Json.read(row.changes(), Changes.class).fields(),
                        row.reason(),
                        row.createdAt()))
                .toList();
    }

    private static Changes changes(Note note) {
        var fields = new TreeMap<String, HistoryEntry.FieldChange>();
        if (note.before() != null) {
            JsonNode before = Json.tree(note.before());
            Json.tree(note.after()).forEachEntry((field, value) -> {
                if (!value.equals(before.get(field)) && !NOT_CHANGES.contains(field)) {
                    fields.put(field, new HistoryEntry.FieldChange(before.get(field), value));
                }
            });
        }
        return new Changes(fields);
    }
}
