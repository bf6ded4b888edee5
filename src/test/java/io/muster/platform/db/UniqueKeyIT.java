package io.muster.platform.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.muster.platform.Dialect;
import io.muster.testing.Database;
import io.muster.testing.Machine;
import io.muster.testing.MySql;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Duplicate keys are told apart by what the real databases say. */
class UniqueKeyIT {
    private static final List<UniqueKey> KEYS = List.of(
            new UniqueKey("account", "account_email"),
            UniqueKey.primaryOf("account"),
            StoredAnswers.KEY,
            new UniqueKey("job", "job_imported_once"));

    /** An address that reads like the start of H2's message and the end of MySQL's. */
    private static final String MISLEADING = "'\"PRIMARY ON public.account(id) for key ''account.PRIMARY'''";

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void eachViolationNamesItsOwnKeyAndNoOther(Dialect dialect) throws SQLException {
        var login = dialect == Dialect.H2
                ? new Database("", "", "")
                : MySql.require().database("unique_keys");
        String url = dialect == Dialect.H2
                ? Dialect.embeddedUrl(Machine.folder("unique-keys"))
                : Dialect.mySqlUrl(login.url());
        DataSource database = Flyway.configure()
                .dataSource(url, login.user(), login.password())
                .getDataSource();
        Schema.migrate(database);
        String account =
                "INSERT INTO account (id, email, email_key, name, administrator, created_at) VALUES (%d, '', %s, '', FALSE, NOW())";
        String answer = "INSERT INTO stored_answer VALUES (1, 'key', '', 200, '', NOW())";
        String job =
                "INSERT INTO job (organization_id, title, starts_at, ends_at, time_zone, start_date, closed, cancelled, auto_admit, capacity, remaining, import_key)"
                        + " VALUES (1, '', NOW(), NOW(), '', '', FALSE, FALSE, FALSE, 1, 1, 'row')";

        try (Connection connection = database.getConnection();
                Statement sql = connection.createStatement()) {
            for (String first : List.of(
                    account.formatted(1, MISLEADING),
                    answer,
                    "INSERT INTO organization (id, name) VALUES (1, '')",
                    job)) {
                sql.execute(first);
            }
            List<String> duplicates =
                    List.of(account.formatted(2, MISLEADING), account.formatted(1, "'other'"), answer, job);
            for (String duplicate : duplicates) {
                Throwable failure = catchThrowable(() -> sql.execute(duplicate));
                assertThat(KEYS)
                        .filteredOn(key -> key.violatedIn(failure))
                        .as("%s", failure)
                        .containsExactly(KEYS.get(duplicates.indexOf(duplicate)));
            }
        }
    }
}
