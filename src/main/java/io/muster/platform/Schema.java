package io.muster.platform;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;

/** Brings the database up to the schema that this WAR expects. */
@ApplicationScoped
class Schema {
    @Resource(lookup = Sql.DATASOURCE)
    DataSource dataSource;

    void migrate() {
        Dialect dialect;
        try (Connection connection = dataSource.getConnection()) {
            dialect = Dialect.of(connection);
            dialect.checkSession(connection);
        } catch (SQLException failure) {
            throw new CannotStart("the database cannot be opened: " + Causes.summary(failure));
        }
        try {
            Flyway.configure(Schema.class.getClassLoader())
                    .dataSource(dataSource)
                    .placeholders(dialect.migrationPlaceholders())
                    .failOnMissingLocations(true)
                    // By default Flyway accepts a schema that a newer release has migrated.
                    .ignoreMigrationPatterns(new String[0])
                    .load()
                    .migrate();
        } catch (FlywayException failure) {
            throw new CannotStart("the database is neither empty nor one that this release can migrate: "
                    + String.valueOf(failure.getMessage()).strip().replaceAll("\\s+", " "));
        }
    }
}
