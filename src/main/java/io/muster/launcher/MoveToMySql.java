package io.muster.launcher;

import static java.util.Objects.requireNonNull;

import io.muster.platform.Causes;
import io.muster.platform.Dialect;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;

/** Copies the embedded database into an empty MySQL database, all or nothing. The embedded one is left as it is, and marked as moved. */
public final class MoveToMySql {
    private static final int BATCH = 1000;
    /** Flyway fills the first itself, and the others are about nodes that no longer run. */
    private static final Set<String> NOT_COPIED = Set.of("flyway_schema_history", "node");

    private MoveToMySql() {}

    /** The argument is a folder for a working copy. */
    public static void main(String[] arguments) {
        Logger.getLogger("").setLevel(Level.OFF);
        try {
            Settings settings = Settings.of(System.getenv());
            Path file = settings.get(Setting.DATA_DIR).resolve(MovedMark.DATABASE);
            String url = settings.find(Setting.DB_URL)
                    .orElseThrow(() -> new IllegalStateException("set MUSTER_DB_URL to an empty MySQL database"));
            if (!Files.exists(file)) {
                throw new IllegalStateException("there is no embedded database at " + file);
            }
            // A copy, because it may have to be migrated first.
            Files.copy(file, Path.of(arguments[0]).resolve(file.getFileName()));
            DataSource embedded =
                    at(Dialect.embeddedUrl(Path.of(arguments[0])), Dialect.EMBEDDED_LOGIN, Dialect.EMBEDDED_LOGIN);
            DataSource mySql = at(
                    Dialect.mySqlUrl(url) + "&rewriteBatchedStatements=true&socketTimeout=0",
                    settings.get(Setting.DB_USER),
                    settings.get(Setting.DB_PASSWORD));
            Schema.migrate(embedded);
            Schema.migrate(mySql);
            try (Connection from = embedded.getConnection();
                    Connection to = mySql.getConnection()) {
                long rows = copyAll(from, to);
                // Before the commit, after which a crash must not leave the old file in service.
                new MovedMark(settings.get(Setting.DATA_DIR)).set();
                to.commit();
                System.out.println(
                        "Moved " + rows + " rows to MySQL. From now on, start Muster with these MUSTER_DB_ settings.");
            }
            System.out.println("Keep the secret key. " + file + " is unchanged, and no longer needed.");
        } catch (IOException | SQLException | RuntimeException failure) {
            System.err.println("Nothing was moved: "
                    + Causes.summary(failure)
                            .replaceFirst("^Muster cannot start: ", "")
                            .replaceFirst("\\.?$", "."));
            System.exit(1);
        }
    }

    private static long copyAll(Connection from, Connection to) throws SQLException {
        to.setAutoCommit(false);
        try (Statement statement = to.createStatement()) {
            statement.execute("SET foreign_key_checks = 0, wait_timeout = 86400");
            if (statement.executeUpdate("DELETE FROM installation WHERE uuid IS NULL") == 0) {
                throw new IllegalStateException("the MySQL database already holds an installation of Muster");
            }
        }
        long rows = 0;
        for (String table : texts(
                to, "SELECT table_name AS answer FROM information_schema.tables WHERE table_schema = DATABASE()")) {
            if (!NOT_COPIED.contains(table)) {
                rows += copy(from, to, table);
            }
        }
        return rows;
    }

    private static long copy(Connection from, Connection to, String table) throws SQLException {
        List<String> columns = texts(
                to,
                "SELECT column_name AS answer FROM information_schema.columns WHERE table_schema = DATABASE() AND table_name = '"
                        + table + "' AND generation_expression = ''");
        String names = String.join(", ", columns);
        long rows = 0;
        try (Statement select = from.createStatement();
                ResultSet row = select.executeQuery("SELECT " + names + " FROM " + table);
                PreparedStatement insert = to.prepareStatement("INSERT INTO " + table + " (" + names + ") VALUES ("
                        + String.join(", ", Collections.nCopies(columns.size(), "?")) + ")")) {
            while (row.next()) {
                for (int column = 1; column <= columns.size(); column++) {
                    String name = columns.get(column - 1);
                    // A time goes as it is written, past every time zone.
                    insert.setObject(
                            column,
                            row.getMetaData().getColumnType(column) == Types.TIMESTAMP
                                    ? row.getObject(name, LocalDateTime.class)
                                    : row.getObject(name));
                }
                insert.addBatch();
                if (++rows % BATCH == 0) {
                    insert.executeBatch();
                }
            }
            insert.executeBatch();
        }
        if (!texts(to, "SELECT COUNT(*) AS answer FROM " + table).equals(List.of(String.valueOf(rows)))) {
            throw new IllegalStateException("the MySQL table " + table + " is not empty");
        }
        return rows;
    }

    private static List<String> texts(Connection connection, String query) throws SQLException {
        var texts = new ArrayList<String>();
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            while (rows.next()) {
                texts.add(rows.getString("answer"));
            }
        }
        return texts;
    }

    private static DataSource at(String url, String user, String password) {
        return requireNonNull(Flyway.configure().dataSource(url, user, password).getDataSource());
    }
}
