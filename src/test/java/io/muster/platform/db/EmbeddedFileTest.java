package io.muster.platform.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.platform.Dialect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedFileTest {
    @TempDir
    Path folder;

    @Test
    void theFileShrinksAndDoesNotGrowByEveryCommit() throws Exception {
        try (Connection connection = database().getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE note (id BIGINT AUTO_INCREMENT PRIMARY KEY, text VARCHAR(36) UNIQUE)");
            var file = new EmbeddedFile(connection);
            for (int commit = 0; commit < 4000; commit++) {
                statement.execute("INSERT INTO note (text) VALUES (RANDOM_UUID())");
            }
            assertThat(Files.size(folder.resolve("muster.mv.db")))
                    .as("untended")
                    .isGreaterThan(50 << 20);
            for (int commit = 0; commit < 4000; commit++) {
                statement.execute("INSERT INTO note (text) VALUES (RANDOM_UUID())");
                if (commit % 50 == 0) {
                    file.tidy();
                }
            }

            assertThat(Files.size(folder.resolve("muster.mv.db"))).isLessThan(25 << 20);
            statement.execute("SHUTDOWN IMMEDIATELY");
        }
        assertThat(count("note")).isEqualTo(8000);
    }

    @Test
    void aCounterThatIsBehindItsTableIsMovedOnAtTheStart() throws Exception {
        Schema.migrate(database());
        try (Connection connection = database().getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("INSERT INTO organization (name) VALUES ('a'), ('b')");
            statement.execute("ALTER TABLE organization ALTER COLUMN id RESTART WITH 2");

            Schema.migrate(database());

            statement.execute("INSERT INTO organization (name) VALUES ('c')");
        }
        assertThat(count("organization")).isEqualTo(3);
    }

    @Test
    void aClosedFileIsOpenedAgainAlthoughH2HasForgottenTheInstanceThatLocksIt() throws Exception {
        Connection first = database().getConnection();
        Connection second = database().getConnection();
        first.createStatement().execute("CREATE TABLE note AS SELECT 1 AS id");
        var file = new EmbeddedFile(first);
        assertThat(file.standsAlone()).isTrue();
        ((SessionLocal) ((JdbcConnection) first).getSession())
                .getDatabase()
                .getStore()
                .getMvStore()
                .closeImmediately();
        assertThatThrownBy(() -> first.createStatement().execute("SELECT * FROM note"))
                .hasMessageContaining("closed");
        var forgotten = new EmbeddedFile(database().getConnection());
        assertThatThrownBy(() -> second.createStatement().execute("SELECT * FROM note"))
                .hasMessageContaining("closed");
        assertThatThrownBy(database()::getConnection).hasMessageContaining("already in use");
        assertThat(forgotten.standsAlone()).isFalse();

        assertThat(file.reopened().standsAlone()).isTrue();

        assertThat(count("note")).isEqualTo(1);
    }

    private long count(String table) throws SQLException {
        try (Connection connection = database().getConnection();
                Statement statement = connection.createStatement()) {
            long count = new BoundSql("SELECT COUNT(*) FROM " + table, List.of())
                    .query(connection, Long.class)
                    .get(0);
            statement.execute("SHUTDOWN");
            return count;
        }
    }

    private JdbcDataSource database() {
        var database = new JdbcDataSource();
        database.setURL(Dialect.embeddedUrl(folder));
        database.setUser(Dialect.EMBEDDED_LOGIN);
        database.setPassword(Dialect.EMBEDDED_LOGIN);
        return database;
    }
}
