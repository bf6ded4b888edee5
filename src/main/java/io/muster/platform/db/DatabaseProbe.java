package io.muster.platform.db;

import io.muster.platform.Causes;
import io.muster.platform.Dialect;
import io.muster.platform.Logs;
import io.muster.platform.Starting;
import io.muster.platform.StoreFailure;
import io.muster.platform.concurrent.Deadline;
import io.muster.platform.concurrent.Sweeps;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Asks the database twice a second whether it is there, so that requests need not each find out by waiting. */
@ApplicationScoped
public class DatabaseProbe {
    private static final Logger LOG = Logs.of(DatabaseProbe.class);
    private static final int PATIENCE_SECONDS = 3;

    /** The small pool, because a main pool that is only busy is no outage. */
    @Resource(lookup = Sql.SIDE_DATASOURCE)
    DataSource dataSource;

    private volatile boolean up = true;
    private volatile boolean writable = true;
    private volatile @Nullable Deadline overdue;

    public boolean answers() {
        Deadline asked = overdue;
        return up && (asked == null || !asked.passed());
    }

    /** False for one that is read-only, or has closed its file. Reads are still tried. */
    public boolean takesWrites() {
        return writable;
    }

    /** Refuses at once while the database is known to be away. */
    public void require() {
        if (!answers()) {
            throw StoreFailure.away();
        }
    }

    void watch(@Observes Starting starting, Sweeps sweeps) {
        sweeps.every(Duration.ofMillis(500), "the database", this::probe);
        // Apart, because a backup that holds writes back is no reason to refuse reads.
        sweeps.every(Duration.ofSeconds(1), "the database's writes", this::probeWrites);
    }

    private void probe() {
        overdue = Deadline.in(Duration.ofSeconds(PATIENCE_SECONDS));
        // Twice, because one broken connection says nothing about the others.
        boolean answered = IntStream.range(0, 2).anyMatch(attempt -> ping());
        if (answered != up) {
            LOG.log(
                    answered ? Level.INFO : Level.WARNING,
                    answered ? "The database answers again" : "The database does not answer");
        }
        up = answered;
        overdue = null;
    }

    private boolean ping() {
        try (Connection connection = dataSource.getConnection()) {
            return connection.isValid(PATIENCE_SECONDS);
        } catch (SQLException unreachable) {
            return false;
        }
    }

    private void probeWrites() {
        Optional<SQLException> refusal = tryToWrite();
        if (answers() && refusal.isEmpty() != writable) {
            writable = refusal.isEmpty();
            refusal.ifPresentOrElse(
                    failure -> LOG.warning(() -> "The database takes no writes: " + Causes.summary(failure)),
                    () -> LOG.info("The database takes writes again"));
        }
    }

    private Optional<SQLException> tryToWrite() {
        try (Connection connection = dataSource.getConnection();
                Statement statement = connection.createStatement()) {
            statement.executeUpdate("UPDATE installation SET uuid = uuid WHERE uuid = ''");
            return Optional.empty();
        } catch (SQLException failure) {
            return Optional.of(failure).filter(Dialect::takesNoWrites);
        }
    }
}
