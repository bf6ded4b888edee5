package io.muster.people.account;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.platform.Dialect;
import io.muster.platform.db.Schema;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.flywaydb.core.Flyway;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FirstAdministratorMigrationTest {
    @ParameterizedTest
    @CsvSource({
        "gone@anonymised.invalid, true, true",
        "gone@anonymised.invalid, false, false",
        "first@example.org, true, false"
    })
    void anErasedFirstAccountIsRememberedIfSomebodyElseCanLogIn(
            String first, boolean secondIsAdministrator, boolean remembered, @TempDir Path folder) throws SQLException {
        var database = new JdbcDataSource();
        database.setURL(Dialect.embeddedUrl(folder));
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement()) {
            Flyway.configure()
                    .dataSource(database)
                    .placeholders(Dialect.H2.migrationPlaceholders())
                    .target("5")
                    .load()
                    .migrate();
            statement.execute(
                    "INSERT INTO account (email, email_key, name, administrator, created_at) VALUES ('%s', 'a', 'A', FALSE, NOW()), ('b@example.org', 'b', 'B', %s, NOW())"
                            .formatted(first, secondIsAdministrator));

            Schema.migrate(database);

            try (ResultSet rows = statement.executeQuery("SELECT 1 FROM first_administrator WHERE address_check = '"
                    + FirstAdministrator.UNKNOWN_ADDRESS + "'")) {
                assertThat(rows.next()).isEqualTo(remembered);
            }
            statement.execute("SHUTDOWN");
        }
    }
}
