package io.muster.platform.db;

import io.muster.platform.CannotStart;
import io.muster.platform.Causes;
import io.muster.platform.Dialect;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationState;
import org.flywaydb.core.api.MigrationVersion;

/** Brings a database up to the schema that this WAR expects. Of nodes that start together, Flyway's lock lets one migrate. */
public final class Schema {
    private Schema() {}

    public static void migrate(DataSource dataSource) {
        migrate(dataSource, MigrationVersion.LATEST);
    }

    /** Only as far as a backup's schema, so that its rows fit. */
    public static void migrate(DataSource dataSource, int version) {
        migrate(dataSource, MigrationVersion.fromVersion(String.valueOf(version)));
    }

    private static void migrate(DataSource dataSource, MigrationVersion target) {
        Dialect dialect;
        try (Connection connection = dataSource.getConnection()) {
            dialect = Dialect.of(connection);
            dialect.checkSession(connection);
        } catch (SQLException failure) {
            throw new CannotStart("the database cannot be opened: " + Causes.summary(failure));
        }
        try {
            Flyway flyway = Flyway.configure(Schema.class.getClassLoader())
                    .dataSource(dialect == Dialect.MYSQL ? PatientConnections.of(dataSource) : dataSource)
                    .locations(dialect.migrationLocations())
                    .javaMigrations(new V7__Folded_text(), new V13__Slugs_and_series(), new V29__Clients())
                    .placeholders(dialect.migrationPlaceholders())
                    .target(target)
                    .failOnMissingLocations(true)
                    .lockRetryCount(-1)
                    // By default Flyway accepts a schema that a newer release has migrated.
                    .ignoreMigrationPatterns(new String[0])
                    .load();
            refuseIfNewer(flyway);
            if (!target.isPredefined()
                    && Stream.of(flyway.info().all())
                            .noneMatch(known -> known.getVersion().equals(target))) {
                throw new CannotStart(
                        "the backup has schema version " + target + ", from a newer release than this one.");
            }
            flyway.migrate();
            if (dialect == Dialect.H2) {
                catchUpIds(dataSource);
            }
        } catch (FlywayException failure) {
            throw new CannotStart("the database is neither empty nor one that this release can migrate: "
                    + String.valueOf(failure.getMessage()).strip().replaceAll("\\s+", " "));
        }
    }

    private static void refuseIfNewer(Flyway flyway) {
        MigrationInfo current = flyway.info().current();
        if (current != null && current.getState() == MigrationState.FUTURE_SUCCESS) {
            throw new CannotStart(
                    "the database has schema version " + current.getVersion()
                            + ", from a newer release than this one. Run that release, or restore the backup from before the upgrade.");
        }
    }

    /** After a kill, H2's counter for a table's ids can be behind the rows that it has kept, and inserts would collide. */
    static void catchUpIds(DataSource dataSource) {
        record Counter(String tableName, long identityBase) {}
        try (Connection connection = dataSource.getConnection()) {
            var rows = new Backfill(connection);
            for (Counter counter : rows.list(
                    Counter.class,
                    "SELECT table_name, identity_base FROM information_schema.columns WHERE is_identity = 'YES'")) {
                long next = rows.list(Long.class, "SELECT COALESCE(MAX(id), 0) + 1 FROM " + counter.tableName())
                        .get(0);
                if (counter.identityBase() < next) {
                    rows.update("ALTER TABLE " + counter.tableName() + " ALTER COLUMN id RESTART WITH " + next);
                }
            }
        } catch (SQLException failure) {
            throw new CannotStart("the database cannot be opened: " + Causes.summary(failure));
        }
    }
}
