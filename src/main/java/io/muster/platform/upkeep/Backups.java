package io.muster.platform.upkeep;

import io.muster.platform.Dialect;
import io.muster.platform.Logs;
import io.muster.platform.Starting;
import io.muster.platform.StoreFailure;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.EmbeddedDatabase;
import io.muster.platform.db.Sql;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javax.sql.DataSource;

/** The backups that a running node takes: each night of the embedded database, and whenever the script asks. */
@ApplicationScoped
public class Backups {
    private static final Logger LOG = Logs.of(Backups.class);
    private static final LocalTime NIGHT = LocalTime.of(3, 0);

    /** A node that was off at night makes up for it, once it has settled. */
    private static final Duration AFTER_START = Duration.ofMinutes(30);

    @Resource(lookup = Sql.SIDE_DATASOURCE)
    DataSource dataSource;

    @Inject
    EmbeddedDatabase embedded;

    @Inject
    Settings settings;

    @Inject
    Clock clock;

    String take(Path file) throws IOException, SQLException {
        try (Connection connection = dataSource.getConnection()) {
            return new BackupFile(file).take(connection, settings);
        }
    }

    void schedule(@Observes Starting starting, Sweeps sweeps) {
        if (embedded.isInUse() && settings.get(Setting.NIGHTLY_BACKUPS) > 0) {
            Instant first = clock.instant().plus(AFTER_START);
            sweeps.every(Duration.ofSeconds(10), "the nightly backup", () -> {
                if (clock.instant().isAfter(first)) {
                    takeIfDue();
                }
            });
        }
    }

    private void takeIfDue() {
        LocalDate night = LocalDateTime.ofInstant(clock.instant(), ZoneId.systemDefault())
                .minusSeconds(NIGHT.toSecondOfDay())
                .toLocalDate();
        Path folder = settings.get(Setting.DATA_DIR).resolve("backups");
        Path file = folder.resolve("muster-" + night + ".zip");
        if (Files.exists(file)) {
            return;
        }
        try {
            Files.createDirectories(folder);
            // Left by a node that was killed.
            delete(folder, "backup.*\\.part", 0);
            // A full disk would stop sign-ups.
            if (Files.getFileStore(folder).getUsableSpace()
                    < Files.size(folder.resolveSibling(Dialect.EMBEDDED_FILE))) {
                throw new IOException("The disk has too little room");
            }
            LOG.info(file + ": " + take(file));
            delete(folder, "muster-\\d{4}-\\d\\d-\\d\\d\\.zip", settings.get(Setting.NIGHTLY_BACKUPS));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (SQLException failure) {
            throw StoreFailure.of(failure);
        }
    }

    private static void delete(Path folder, String names, int newestKept) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            for (Path old : files.filter(file -> file.getFileName().toString().matches(names))
                    .sorted(Comparator.reverseOrder())
                    .skip(newestKept)
                    .toList()) {
                Files.delete(old);
            }
        }
    }
}
