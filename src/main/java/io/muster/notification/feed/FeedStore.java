package io.muster.notification.feed;

import com.google.common.collect.Lists;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.privacy.Erasure;
import io.muster.staffing.signup.SignUpDetails;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The tables of the feed. Ids are given out before a commit, and so in another order than commits happen. A batch is therefore written
 * without a place, which waits for nothing, and gets one from the first reader who sees it committed.
 */
@ApplicationScoped
@ReadModel({"job", "sign_up"})
public class FeedStore {
    static final Duration KEPT = Duration.ofDays(30);

    private static final int AT_ONCE = 1000;

    /** With the longest descriptions, so many jobs still fit into a row. */
    private static final int JOBS_IN_A_ROW = 50;

    /** A batch without its events. */
    record Batch(long place, int size) {}

    /** The places that have been given out, and those that are gone. */
    record Range(long lastPlace, long prunedTo) {}

    /** {@code place} is 0 if it has none yet. */
    private record OldBatch(long organizationId, long place) {}

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** In the transaction of the change. One statement, and one row for each organization, for a whole round of sign-ups. */
    public void add(List<Change> changes) {
        Instant now = clock.instant();
        changes.stream()
                .collect(Collectors.groupingBy(change -> change.data().job() != null))
                .forEach((large, some) -> Lists.partition(
                                some.stream().collect(Collectors.groupingBy(Change::organizationId)).values().stream()
                                        .flatMap(own -> Lists.partition(own, large ? JOBS_IN_A_ROW : 500).stream())
                                        .toList(),
                                large ? 4 : 500)
                        .forEach(rows -> sql.insert(
                                "change_batch (organization_id, size, events, has_reason, created_at)",
                                rows.stream()
                                        .map(batch -> List.of(
                                                batch.get(0).organizationId(),
                                                batch.size(),
                                                Json.write(batch),
                                                batch.stream().anyMatch(FeedStore::hasReason),
                                                now))
                                        .toList())));
    }

    /** Gives places to the oldest batches that have none. Returns how many. */
    int placeNew(long organizationId) {
        return unplaced(organizationId).isEmpty()
                ? 0
                : transactions.call(() -> {
                    long last = lock(organizationId).lastPlace();
                    List<Long> ids = unplaced(organizationId);
                    if (!ids.isEmpty()) {
                        // The places have the gaps of the ids, which lets one statement set them all.
                        long offset = last + 1 - ids.get(0);
                        sql.update(
                                "UPDATE /*+ INDEX(change_batch PRIMARY) */ change_batch SET place = id + ? WHERE id IN (?)",
                                offset,
                                ids);
                        sql.update(
                                "UPDATE change_feed SET last_place = ? WHERE organization_id = ?",
                                ids.get(ids.size() - 1) + offset,
                                organizationId);
                    }
                    return ids.size();
                });
    }

    void placeAll(long organizationId) {
        int placed = AT_ONCE;
        while (placed == AT_ONCE) {
            placed = placeNew(organizationId);
        }
    }

    Range range(long organizationId) {
        return range(organizationId, "");
    }

    List<Batch> from(long organizationId, long place, int most) {
        return sql.list(
                Batch.class,
                "SELECT place, size FROM change_batch WHERE organization_id = ? AND place >= ? ORDER BY organization_id, place LIMIT ?",
                organizationId,
                place,
                most);
    }

    /** Of the batches at these places and between them, in order. */
    List<JsonNode> events(long organizationId, long from, long to) {
        return sql
                .list(
                        String.class,
                        "SELECT events FROM change_batch WHERE organization_id = ? AND place BETWEEN ? AND ? ORDER BY place",
                        organizationId,
                        from,
                        to)
                .stream()
                .flatMap(events -> Json.read(events, JsonNode.class).valueStream())
                .toList();
    }

    void schedule(@Observes Starting starting, Sweeps sweeps) {
        sweeps.every(Duration.ofMinutes(10), "old changes", this::prune);
        // So that the first reader of an organization finds no month's work to do.
        sweeps.every(
                Duration.ofMinutes(10),
                "unread changes",
                () -> Sweeps.each(
                        sql.numbers("SELECT DISTINCT organization_id FROM change_batch WHERE place IS NULL"),
                        this::placeAll));
    }

    /** What goes has had its place first, so that a cursor from before it is known to be too old. */
    void prune() {
        for (List<OldBatch> rows = oldest(); !rows.isEmpty(); rows = oldest()) {
            rows.stream()
                    .collect(Collectors.toMap(OldBatch::organizationId, OldBatch::place, Math::max))
                    .forEach((organizationId, place) -> {
                        placeNew(organizationId);
                        transactions.run(() -> {
                            sql.update(
                                    "UPDATE change_feed SET pruned_to = GREATEST(pruned_to, ?) WHERE organization_id = ?",
                                    place,
                                    organizationId);
                            sql.update(
                                    "DELETE FROM change_batch WHERE organization_id = ? AND place <= ?",
                                    organizationId,
                                    place);
                        });
                    });
        }
    }

    /** A batch names workers only by their ids. Reasons are free text, which may say more. */
    void eraseReasons(@Observes Erasure erased) {
        List<Long> organizations = sql.numbers(
                "SELECT DISTINCT j.organization_id FROM sign_up s JOIN job j ON j.id = s.job_id WHERE s.worker_id = ?",
                erased.accountId());
        for (long id : sql.numbers(
                "SELECT id FROM change_batch WHERE organization_id IN (?) AND has_reason = TRUE AND events LIKE ?",
                organizations,
                "%\"workerId\":" + erased.accountId() + ",%")) {
            sql.first(String.class, "SELECT events FROM change_batch WHERE id = ? FOR UPDATE", id)
                    .map(events -> Json.read(events, JsonNode.class))
                    .ifPresent(events -> {
                        events.findValues("signUp").stream()
                                .filter(signUp -> signUp.path("workerId").asLong() == erased.accountId())
                                .forEach(signUp -> ((ObjectNode) signUp).putNull("reason"));
                        sql.update("UPDATE change_batch SET events = ? WHERE id = ?", Json.write(events), id);
                    });
        }
    }

    private static boolean hasReason(Change change) {
        SignUpDetails signUp = change.data().signUp();
        return signUp != null && signUp.reason() != null;
    }

    private List<OldBatch> oldest() {
        return sql.list(
                OldBatch.class,
                "SELECT organization_id, COALESCE(place, 0) AS place FROM change_batch WHERE created_at < ? ORDER BY created_at LIMIT ?",
                clock.instant().minus(KEPT),
                AT_ONCE);
    }

    private List<Long> unplaced(long organizationId) {
        return sql.numbers(
                "SELECT id FROM change_batch WHERE organization_id = ? AND place IS NULL ORDER BY id LIMIT ?",
                organizationId,
                AT_ONCE);
    }

    private Range lock(long organizationId) {
        sql.update(
                "INSERT INTO change_feed (organization_id, last_place, pruned_to) VALUES (?, 0, 0) ON DUPLICATE KEY UPDATE last_place = last_place",
                organizationId);
        return range(organizationId, " FOR UPDATE");
    }

    private Range range(long organizationId, String locking) {
        return sql.first(
                        Range.class,
                        "SELECT last_place, pruned_to FROM change_feed WHERE organization_id = ?" + locking,
                        organizationId)
                .orElse(new Range(0, 0));
    }
}
