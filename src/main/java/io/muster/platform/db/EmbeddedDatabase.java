package io.muster.platform.db;

import static java.util.Objects.requireNonNull;

import io.muster.platform.Dialect;
import io.muster.platform.Logs;
import io.muster.platform.Starting;
import io.muster.platform.StoreFailure;
import io.muster.platform.concurrent.Sweeps;
import jakarta.annotation.Priority;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** What H2 does not do by itself: syncing at a commit, tidying its file, and coming back after a full disk. On MySQL it does nothing, and loads no class of H2. */
@ApplicationScoped
public class EmbeddedDatabase {
    /** Fired when the file has been opened again. What was read just before it closed may never have been stored. */
    public record Reopened() {}

    private static final Logger LOG = Logs.of(EmbeddedDatabase.class);

    @Resource(lookup = Sql.SIDE_DATASOURCE)
    DataSource dataSource;

    @Inject
    Event<Reopened> events;

    /** The one that transactions use. Null on MySQL. */
    private volatile @Nullable EmbeddedFile file;

    /** The one that was opened last, which may not be ready yet. */
    private @Nullable EmbeddedFile latest;

    /** Runs a whole transaction, and returns once the disk has it. */
    public <T> T durably(Supplier<T> transaction) {
        EmbeddedFile used = file;
        if (used == null) {
            return transaction.get();
        } else if (used.isClosed()) {
            throw StoreFailure.away();
        }
        T result = transaction.get();
        used.sync();
        return result;
    }

    void start(@Observes @Priority(0) Starting starting, Sweeps sweeps) throws SQLException {
        try (Connection connection = dataSource.getConnection()) {
            if (Dialect.of(connection) != Dialect.H2
                    || !connection.getMetaData().getURL().startsWith("jdbc:h2:file:")) {
                return;
            }
            latest = new EmbeddedFile(connection);
            file = latest;
        }
        sweeps.every(
                Duration.ofMillis(100),
                "the database's file",
                () -> Optional.ofNullable(file).filter(open -> !open.isClosed()).ifPresent(EmbeddedFile::tidy));
        sweeps.every(Duration.ofSeconds(2), "reopening the database", this::reopenIfClosed);
    }

    private void reopenIfClosed() {
        if (!requireNonNull(file).isClosed()) {
            return;
        } else if (!requireNonNull(latest).standsAlone()) {
            try {
                latest = latest.reopened();
            } catch (SQLException failure) {
                throw StoreFailure.of(failure);
            }
            // It is used only if it lasts until the next turn, by when no statement still runs on an earlier one.
            return;
        }
        Schema.catchUpIds(dataSource);
        events.fire(new Reopened());
        file = latest;
        LOG.warning("The database's file was closed by a failed write, and is open again. Is its disk full?");
    }

    public boolean isInUse() {
        return file != null;
    }
}
