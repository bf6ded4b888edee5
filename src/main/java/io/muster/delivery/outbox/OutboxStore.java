package io.muster.delivery.outbox;

import io.muster.platform.Starting;
import io.muster.platform.db.SealedColumns;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.security.Encryption;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The {@code outbox} table. Times are the database's. A claim pushes {@code due_at} ahead, so a dead node's claim lapses. */
@ApplicationScoped
class OutboxStore {
    static final Duration CLAIM = Duration.ofSeconds(20);

    private static final String SELECT =
            "SELECT id, uuid AS message_id, kind, recipient, subject, state, attempts, last_error, created_at, sent_at,"
                    + " CASE WHEN state = 'PENDING' THEN due_at END AS next_attempt_at FROM outbox WHERE ";
    private static final String DUE = "state = 'PENDING' AND due_at <= CURRENT_TIMESTAMP(6)";

    private static final String RESTART =
            "UPDATE outbox SET state = 'PENDING', attempts = 0, sent_at = NULL, due_at = CURRENT_TIMESTAMP(6) WHERE payload IS NOT NULL AND claim IS NULL AND ";

    @Inject
    Sql sql;

    @Inject
    Encryption encryption;

    void add(String kind, List<Outbox.Message> messages) {
        String values = "(?, 'PENDING', 0, CURRENT_TIMESTAMP(6), CURRENT_TIMESTAMP(6))";
        sql.insert(
                "outbox (uuid, kind, queue_name, recipient, search_text, account_id, subject, payload, state, attempts, due_at, created_at)",
                values,
                messages.stream()
                        .map(message -> {
                            String uuid = message.id();
                            return List.of(
                                    uuid,
                                    kind,
                                    message.queue(),
                                    message.recipient(),
                                    Search.ofAddress(message.recipient()),
                                    message.accountId(),
                                    Texts.shorten(message.subject(), 500),
                                    encryption.encrypt("outbox " + uuid, Json.write(message.content())));
                        })
                        .toList());
    }

    List<OutboxEntry> select(String where, Object... arguments) {
        return sql.list(OutboxEntry.class, SELECT + where, arguments);
    }

    /** Empty once it has been erased, or its key is lost. */
    Optional<String> content(OutboxEntry entry) {
        return sql.first(String.class, "SELECT payload FROM outbox WHERE id = ?", entry.id())
                .flatMap(payload -> encryption.decrypt("outbox " + entry.messageId(), payload));
    }

    boolean isErased(OutboxEntry entry) {
        return !sql.exists("SELECT id FROM outbox WHERE id = ? AND payload IS NOT NULL", entry.id());
    }

    /** Those in which a message is due, the one that has waited longest first. */
    List<String> dueQueues(String kind) {
        return sql.list(
                String.class,
                "SELECT queue_name FROM outbox WHERE kind = ? AND state = 'PENDING' GROUP BY kind, state, queue_name"
                        + " HAVING MIN(due_at) <= CURRENT_TIMESTAMP(6) ORDER BY MIN(due_at)",
                kind);
    }

    List<Long> due(String kind, String queue, int limit) {
        return sql.numbers(
                "SELECT id FROM outbox WHERE kind = ? AND queue_name = ? AND " + DUE
                        + " ORDER BY kind, state, queue_name, due_at LIMIT ?",
                kind,
                queue,
                limit);
    }

    /** Of all nodes that try, one gets the entry. */
    Optional<OutboxEntry> claim(long id, String claim) {
        int claimed = sql.update(
                "UPDATE outbox SET claim = ?, attempts = attempts + 1, due_at = " + Sql.NOW_PLUS + " WHERE id = ? AND "
                        + DUE,
                claim,
                Sql.micros(CLAIM),
                id);
        return claimed == 0 ? Optional.empty() : select("id = ?", id).stream().findFirst();
    }

    void renew(long id, String claim) {
        sql.update(
                "UPDATE outbox SET due_at = " + Sql.NOW_PLUS + " WHERE id = ? AND claim = ?",
                Sql.micros(CLAIM),
                id,
                claim);
    }

    /** Whoever holds the claim by now: it has been delivered. */
    void delivered(long id, Courier.Trace keeps) {
        if (keeps == Courier.Trace.NOTHING) {
            delete(id);
        } else {
            sql.update(
                    "UPDATE outbox SET state = 'SENT', claim = NULL, last_error = NULL, sent_at = CURRENT_TIMESTAMP(6)"
                            + (keeps == Courier.Trace.ENTRY ? ", payload = NULL" : "") + " WHERE id = ?",
                    id);
        }
    }

    void failed(long id, String claim, OutboxState state, Duration retryIn, String error) {
        sql.update(
                "UPDATE outbox SET state = ?, claim = NULL, last_error = ?, due_at = " + Sql.NOW_PLUS
                        + " WHERE id = ? AND claim = ?",
                state,
                Texts.shorten(error, 500),
                Sql.micros(retryIn),
                id,
                claim);
    }

    /** Returns false if the content is erased, or a node is sending it right now. */
    boolean restart(long id) {
        return 1 == sql.update(RESTART + "id = ?", id);
    }

    int restartFailed(String kind, List<String> exceptQueues) {
        String failed = RESTART + "kind = ? AND state = 'FAILED'";
        return exceptQueues.isEmpty()
                ? sql.update(failed, kind)
                : sql.update(failed + " AND queue_name NOT IN (?)", kind, exceptQueues);
    }

    /** The folding takes josé for jose, who is somebody else. */
    List<OutboxEntry> to(String email) {
        return select("search_text = ?", Search.ofAddress(email)).stream()
                .filter(entry -> Texts.emailKey(entry.recipient()).equals(Texts.emailKey(email)))
                .toList();
    }

    void readdress(long id, String email) {
        sql.update("UPDATE outbox SET recipient = ?, search_text = ? WHERE id = ?", email, Search.ofAddress(email), id);
    }

    void replaceContent(OutboxEntry entry, String content) {
        sql.update(
                "UPDATE outbox SET payload = ? WHERE id = ? AND payload IS NOT NULL",
                encryption.encrypt("outbox " + entry.messageId(), content),
                entry.id());
    }

    void delete(long id) {
        sql.update("DELETE FROM outbox WHERE id = ?", id);
    }

    boolean deleteIfFailed(long id) {
        return sql.update("DELETE FROM outbox WHERE id = ? AND state = 'FAILED'", id) == 1;
    }

    int deleteFailed(String kind) {
        return sql.update("DELETE FROM outbox WHERE kind = ? AND state = 'FAILED'", kind);
    }

    void declare(@Observes Starting starting, SealedColumns columns) {
        columns.add("outbox", "payload", "outbox {uuid}", "id");
    }
}
