package io.muster.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.platform.Dialect;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A test's own way into the database, to see what is stored and to get in a node's way. */
public record Database(String url, String user, String password) {
    public static final String FAIL = "SIGNAL SQLSTATE '45000' SET MESSAGE_TEXT = 'failed by a test'";

    public Map<String, String> settings() {
        return Map.of("MUSTER_DB_URL", url, "MUSTER_DB_USER", user, "MUSTER_DB_PASSWORD", password);
    }

    public int update(String sql, Object... arguments) {
        return Machine.unchecked(() -> {
            try (Connection connection = connectPlainly();
                    PreparedStatement statement = prepare(connection, sql, arguments)) {
                return statement.executeUpdate();
            }
        });
    }

    /** Runs many statements, such as a dump. */
    public void runScript(String statements) {
        new Database(url + "?allowMultiQueries=true", user, password).update(statements);
    }

    /** On one connection, and without a time limit. No statement may hold a semicolon. */
    public void runLongScript(String statements) {
        Machine.unchecked(() -> {
            try (Connection connection = connect();
                    Statement statement = connection.createStatement()) {
                connection.setNetworkTimeout(Runnable::run, 0);
                for (String step : statements.split(";", -1)) {
                    statement.execute(step);
                }
                return true;
            }
        });
    }

    public List<String> column(String sql, Object... arguments) {
        return Machine.unchecked(() -> {
            try (Connection connection = connectPlainly();
                    ResultSet rows = prepare(connection, sql, arguments).executeQuery()) {
                var values = new ArrayList<String>();
                while (rows.next()) {
                    values.add(rows.getString(1));
                }
                return values;
            }
        });
    }

    public long number(String sql, Object... arguments) {
        return Long.parseLong(column(sql, arguments).get(0));
    }

    /** The columns of text, in any table, in which the expression is found, whatever its case. */
    public List<String> columnsWith(String regex) {
        return column(
                        "SELECT CONCAT('`', table_name, '` WHERE LOWER(`', column_name, '`)') FROM information_schema.columns WHERE table_schema = DATABASE() AND data_type RLIKE 'char|text'")
                .stream()
                .filter(column -> number("SELECT COUNT(*) FROM " + column + " RLIKE ?", regex) > 0)
                .toList();
    }

    /** How many statements that read the table MySQL has run in this database, without the sweeps of sign-ups, ballots and Bloom filters. */
    public long readsOf(String table) {
        return number(
                "SELECT COALESCE(SUM(count_star), 0) FROM performance_schema.events_statements_summary_by_digest WHERE schema_name = DATABASE() AND digest_text LIKE ? AND digest_text NOT LIKE '%`sign_up`%' AND digest_text NOT LIKE '%`id` <= %' AND digest_text NOT LIKE '%`draw_at` <= %'",
                "SELECT %FROM `" + table + "`%");
    }

    /** What is kept only to be read quickly must agree with what it is made from. */
    public void assertKeptFiguresAreRight(long organizationId) {
        assertThat(column(
                        "SELECT s.id FROM job j JOIN sign_up s ON s.job_id = j.id WHERE j.organization_id = ? AND (s.job_starts_at <> j.starts_at OR s.job_ends_at <> j.ends_at)",
                        organizationId))
                .as("sign-ups with other times than their jobs")
                .isEmpty();
        assertThat(column(
                        "SELECT CONCAT_WS(' ', worker_id, currency, shifts, no_shows, paid_minutes, credited_minutes, amount) FROM work_total WHERE organization_id = ? AND (shifts <> 0 OR no_shows <> 0 OR paid_minutes <> 0 OR amount <> 0)",
                        organizationId))
                .as("the workers' totals")
                .containsExactlyInAnyOrderElementsOf(column(
                        "SELECT CONCAT_WS(' ', worker_id, currency, shifts, no_shows, paid_minutes, credited_minutes, amount) FROM ("
                                + AgedAgency.TOTALS + ") t",
                        organizationId));
    }

    /** Holds the row's lock until the connection is closed. */
    public Connection lock(String table, long id) throws SQLException {
        NodeSharing.requireAlone();
        return holding(table, id);
    }

    private Connection holding(String table, long id) throws SQLException {
        Connection connection = connect();
        connection.setAutoCommit(false);
        prepare(connection, "SELECT id FROM " + table + " WHERE id = ? FOR UPDATE", id)
                .execute();
        return connection;
    }

    /** Changes a job's sign-ups under the job's lock, as the nodes do, so that it cannot deadlock with them. */
    public void updateSignUps(long jobId, String set, String where) {
        Machine.unchecked(() -> {
            try (Connection connection = holding("job", jobId)) {
                prepare(connection, "UPDATE sign_up SET " + set + " WHERE job_id = ? AND " + where, jobId)
                        .execute();
                connection.commit();
                return true;
            }
        });
    }

    /** Makes each such write take a while, until the result is closed, so that racing requests are sure to meet. */
    public AutoCloseable slow(String write, String table, double seconds) {
        return before(write, table, "TRUE", "SET @slept = SLEEP(" + seconds + ")");
    }

    /** Makes MySQL refuse inserts into the table that meet the condition, until the result is closed. */
    public AutoCloseable failInserts(String table, String condition) {
        return before("INSERT", table, condition, FAIL);
    }

    /** Makes MySQL run a statement before each such write that meets the condition, until the result is closed. */
    public AutoCloseable before(String write, String table, String condition, String statement) {
        NodeSharing.requireAlone();
        update("CREATE TRIGGER test_" + table + " BEFORE " + write + " ON " + table + " FOR EACH ROW IF " + condition
                + " THEN " + statement + "; END IF");
        return () -> update("DROP TRIGGER test_" + table);
    }

    public Connection connect() throws SQLException {
        return DriverManager.getConnection(Dialect.mySqlUrl(url), user, password);
    }

    /** For a single statement, which would cost less than the TLS handshake. */
    private Connection connectPlainly() throws SQLException {
        return DriverManager.getConnection(
                Dialect.mySqlUrl(url) + "&sslMode=DISABLED&allowPublicKeyRetrieval=true", user, password);
    }

    private static PreparedStatement prepare(Connection connection, String sql, Object... arguments)
            throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int i = 0; i < arguments.length; i++) {
            statement.setObject(i + 1, arguments[i]);
        }
        return statement;
    }
}
