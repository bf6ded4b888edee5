package io.muster.faults.every;

import io.muster.testing.Database;
import io.muster.testing.Machine;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What has been stored since a mark, without ids and times, so that two runs of one write can be compared. */
final class Records implements AutoCloseable {
    /** What is compared of each table's rows. {@code who} and {@code which} turn an account and a job into what is the same in each run. */
    private static final Map<String, String> COMPARED = Map.ofEntries(
            Map.entry("job", "capacity, remaining, drawn"),
            Map.entry(
                    "sign_up",
                    "who(worker_id), which(job_id), status, amount, (SELECT COUNT(*) FROM ballot_entry e WHERE e.sign_up_id = sign_up.id)"),
            Map.entry("history", "which(job_id), who(actor_id), action"),
            Map.entry("notice", "who(account_id), kind"),
            Map.entry("change_batch", "JSON_EXTRACT(events, '$[*].type')"),
            Map.entry(
                    "hand_over",
                    "status, (SELECT COUNT(*) FROM hand_over_offer o WHERE o.hand_over_id = hand_over.id)"),
            Map.entry("crew", "signed_up"),
            Map.entry("access_log", "action, who(actor_id), who(subject_id)"),
            Map.entry("second_factor", "kind"),
            Map.entry("access_token", "who(account_id), kind"),
            Map.entry("farewell", "reason, stayed_at IS NULL"),
            Map.entry(
                    "organization",
                    "needs_second_person, features, logo_digest, (SELECT COUNT(*) FROM logo l WHERE l.organization_id = organization.id), (SELECT CONCAT_WS('/', member_months, for_good) FROM retention r WHERE r.organization_id = organization.id)"),
            Map.entry(
                    "bill",
                    "status, (SELECT CONCAT(COUNT(live), '=', SUM(amount)) FROM bill_line l WHERE l.bill_id = bill.id)"),
            Map.entry(
                    "pay_run",
                    "status, (SELECT CONCAT(COUNT(*), '=', SUM(amount)) FROM pay_line l WHERE l.run_id = pay_run.id)"),
            Map.entry(
                    "account",
                    "phone_proven, password_hash IS NULL, (SELECT COUNT(*) FROM member m WHERE m.account_id = account.id), disabled, has_second_factor"
                            + Stream.of("recovery_code", "payout_details", "alert", "push_subscription")
                                    .map(", (SELECT COUNT(*) FROM %s o WHERE o.account_id = account.id)"::formatted)
                                    .collect(Collectors.joining())),
            Map.entry("outbox", "kind, IF(kind = 'webhook', state, NULL)"));

    private final Connection connection;
    private String query;
    private long lastMessage;

    Records(Database database) {
        connection = Machine.unchecked(database::connect);
    }

    void mark() {
        lastMessage = lastIdOf("outbox");
        query = COMPARED.entrySet().stream()
                // A request for a code is kept for each time that it is asked for. The code is not.
                .map(table -> "SELECT CONVERT(CONCAT_WS(' ', '%s', %s) USING ascii) FROM %s WHERE id > %d%s"
                        .formatted(
                                table.getKey(),
                                table.getValue(),
                                table.getKey(),
                                lastIdOf(table.getKey()),
                                table.getKey().equals("outbox") ? " AND kind IN ('mail', 'sms', 'webhook')" : ""))
                .collect(Collectors.joining(
                        " UNION ALL ", "", " UNION ALL SELECT 'reservation' FROM reservation ORDER BY 1"))
                .replaceAll("who\\((\\w+)\\)", "IF($1 > " + lastIdOf("account") + ", 'new', $1)")
                .replaceAll(
                        "which\\((\\w+)\\)",
                        "(SELECT COUNT(*) FROM job j WHERE j.id > " + lastIdOf("job") + " AND j.id <= $1)");
    }

    /** With one statement, and so as they were at one moment. */
    List<String> now() {
        return column(query);
    }

    boolean holds(String select) {
        return !column(select).isEmpty();
    }

    /** Whether the outbox has yet to decide or send an SMS or a webhook. */
    boolean busy() {
        return holds("SELECT id FROM outbox WHERE state = 'PENDING' AND kind <> 'mail' AND id > " + lastMessage);
    }

    /** As if the outbox's pauses and claims had run out. */
    void hurry() {
        column("UPDATE outbox SET due_at = NOW(6) WHERE state = 'PENDING' AND kind <> 'mail' AND id > " + lastMessage);
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    private long lastIdOf(String table) {
        return Long.parseLong(
                column("SELECT COALESCE(MAX(id), 0) FROM " + table).get(0));
    }

    private synchronized List<String> column(String sql) {
        return Machine.unchecked(() -> {
            try (Statement statement = connection.createStatement()) {
                var values = new ArrayList<String>();
                ResultSet rows = statement.execute(sql) ? statement.getResultSet() : null;
                while (rows != null && rows.next()) {
                    values.add(rows.getString(1));
                }
                return values;
            }
        });
    }
}
