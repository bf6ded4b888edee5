package io.muster.platform.db;

import io.muster.platform.IdempotencyKey;
import io.muster.platform.Starting;
import io.muster.platform.StoreFailure;
import io.muster.platform.Transactions;
import io.muster.platform.json.Json;
import io.muster.platform.privacy.Erasure;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The answers kept under idempotency keys. The primary key settles a race between two nodes. */
@ApplicationScoped
public class StoredAnswers {
    public static final UniqueKey KEY = UniqueKey.primaryOf("stored_answer");

    private static final Duration KEPT = Duration.ofHours(24);
    private static final String INTO =
            "stored_answer (account_id, idempotency_key, fingerprint, status, body, created_at)";

    /** An answer as it was first given. */
    public record Answer(String fingerprint, int status, String body) {}

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Inject
    Transactions transactions;

    @Inject
    EmbeddedDatabase embedded;

    /** Call outside a transaction. An answer past its time is removed, which frees the key. */
    public Optional<Answer> find(IdempotencyKey key) {
        record Kept(String fingerprint, int status, String body, Instant createdAt) {}
        Instant oldest = clock.instant().minus(KEPT);
        Optional<Kept> kept = sql.first(
                Kept.class,
                "SELECT fingerprint, status, body, created_at FROM stored_answer WHERE account_id = ? AND idempotency_key = ?",
                key.accountId(),
                key.value());
        if (kept.isPresent() && kept.get().createdAt().isBefore(oldest)) {
            transactions.run(() -> sql.update(
                    "DELETE FROM stored_answer WHERE account_id = ? AND idempotency_key = ? AND created_at < ?",
                    key.accountId(),
                    key.value(),
                    oldest));
            return Optional.empty();
        }
        // The request that stored it may still be waiting for the disk.
        return kept.map(found -> embedded.durably(() -> new Answer(found.fingerprint(), found.status(), found.body())));
    }

    /** The {@linkplain IdempotencyKey#name names} of those keys that already have an answer. */
    public Set<String> answered(Collection<IdempotencyKey> keys) {
        if (keys.isEmpty()) {
            return Set.of();
        }
        record Key(long accountId, String idempotencyKey) {}
        return sql
                .list(
                        Key.class,
                        "SELECT account_id, idempotency_key FROM stored_answer WHERE (account_id, idempotency_key) IN ("
                                + String.join(", ", Collections.nCopies(keys.size(), "(?)")) + ")",
                        keys.stream()
                                .map(key -> List.of(key.accountId(), key.value()))
                                .toArray())
                .stream()
                .map(key -> new IdempotencyKey(key.accountId(), key.idempotencyKey(), "", 0).name())
                .collect(Collectors.toSet());
    }

    /** Call in the transaction of the change. Fails with a duplicate key if one of them has an answer. */
    public void storeSuccesses(Map<IdempotencyKey, ? extends Record> results) {
        var rows = new ArrayList<List<Object>>();
        results.forEach((key, result) -> rows.add(row(key, key.successStatus(), Json.write(result))));
        sql.insert(INTO, rows);
    }

    /** A refusal changed nothing, so it has a transaction of its own. Returns the answer that now stands. */
    public Answer storeRefusal(IdempotencyKey key, int status, String body) {
        try {
            transactions.run(() -> sql.insert(INTO, List.of(row(key, status, body))));
            return new Answer(key.fingerprint(), status, body);
        } catch (StoreFailure failure) {
            if (!KEY.violatedIn(failure)) {
                throw failure;
            }
            return find(key).orElseThrow(() -> failure);
        }
    }

    /** Deletes their own answers, and takes them out of other callers'. */
    void erase(@Observes Erasure erased) {
        record Kept(long accountId, String idempotencyKey, String body) {}
        sql.update("DELETE FROM stored_answer WHERE account_id = ?", erased.accountId());
        for (Kept kept : sql.list(
                Kept.class,
                "SELECT account_id, idempotency_key, body FROM stored_answer WHERE LOCATE(?, body) > 0 OR LOCATE(?, body) > 0 OR LOCATE(?, body) > 0",
                "\"accountId\":" + erased.accountId() + ",",
                "\"workerId\":" + erased.accountId() + ",",
                "\"id\":" + erased.accountId() + ",\"email\"")) {
            sql.update(
                    "UPDATE stored_answer SET body = ? WHERE account_id = ? AND idempotency_key = ?",
                    erased.redaction().apply(kept.body()),
                    kept.accountId(),
                    kept.idempotencyKey());
        }
    }

    private List<Object> row(IdempotencyKey key, int status, String body) {
        return List.of(key.accountId(), key.value(), key.fingerprint(), status, body, clock.instant());
    }

    void register(@Observes Starting starting, Housekeeping housekeeping) {
        housekeeping.prune("stored_answer", "created_at", KEPT);
    }
}
