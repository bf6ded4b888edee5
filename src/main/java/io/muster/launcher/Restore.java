package io.muster.launcher;

import static java.util.Objects.requireNonNull;

import io.muster.platform.Dialect;
import io.muster.platform.config.Setting;
import io.muster.platform.config.SettingFormats;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Schema;
import io.muster.platform.db.TableRows;
import io.muster.platform.security.KeyRing;
import io.muster.platform.upkeep.BackupFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Fills a database from a backup, all or nothing. MySQL must be empty. The embedded database is built beside the one that it replaces, which is kept. */
@ReadModel("installation")
record Restore(DataFolder data, BackupFile backup) {
    /** QR codes, links and other systems still hold ids that were given out after the backup. They must not come to mean other records. */
    private static final int IDS_SKIPPED = 90_000;

    String run(boolean needsKey) throws IOException, SQLException {
        if (!data.usesMySql()) {
            new MovedMark(data.path()).refuseIfSet();
        }
        BackupFile.Manifest manifest = backup.check();
        String ownKey = data.settings().find(Setting.SECRET_KEY).isEmpty() ? manifest.secretKey() : null;
        Optional<KeyRing> keys = ownKey == null
                ? data.keys()
                : Optional.of(new KeyRing(
                        SettingFormats.secretKey(ownKey), data.settings().get(Setting.OLD_SECRET_KEYS)));
        List<String> lacking = manifest.keyChecks().stream()
                .filter(check -> keys.flatMap(ring -> ring.find(check)).isEmpty())
                .map(KeyRing::nameOf)
                .toList();
        if (needsKey && !lacking.isEmpty()) {
            throw new IOException("the backup is sealed with the secret key " + String.join(" and ", lacking)
                    + ". Give it as MUSTER_SECRET_KEY, or in MUSTER_OLD_SECRET_KEYS. If it is lost, add --without-key");
        }
        DataSource target = data.usesMySql() ? data.mySql() : DataFolder.embeddedIn(data.work());
        try (Connection connection = emptied(target, manifest)) {
            var tables = new TableRows(connection);
            backup.load(connection);
            if (!lacking.isEmpty()) {
                tables.forgetKey();
            }
            tables.postponeForgetting(Duration.ofDays(7));
            connection.commit();
            tables.skipIds(IDS_SKIPPED);
            if (!data.usesMySql()) {
                try (Statement statement = connection.createStatement()) {
                    statement.execute("SHUTDOWN COMPACT");
                }
            }
        }
        return "Restored " + manifest.allRows() + " rows, as they were at " + manifest.takenAt() + "."
                + putInPlace(ownKey);
    }

    /** The embedded database is left as it is, and marked as moved. */
    String moveToMySql() throws IOException, SQLException {
        if (!data.usesMySql()) {
            throw new IOException("set MUSTER_DB_URL to an empty MySQL database");
        }
        BackupFile.Manifest manifest;
        try (Connection embedded = data.connectEmbedded()) {
            manifest = backup.write(embedded, data.settings());
        }
        try (Connection mySql = emptied(data.mySql(), manifest)) {
            backup.load(mySql);
            // Before the commit, after which a crash must not leave the old file in service.
            new MovedMark(data.path()).set();
            mySql.commit();
        } finally {
            Files.delete(backup.path());
        }
        return "Moved " + manifest.allRows()
                + " rows to MySQL. From now on, start Muster with these MUSTER_DB_ settings.\nKeep the secret key. "
                + data.embeddedFile() + " is no longer needed.";
    }

    /** With the backup's schema. The next start migrates it further. */
    private static Connection emptied(DataSource target, BackupFile.Manifest manifest)
            throws IOException, SQLException {
        try (Connection connection = target.getConnection()) {
            var tables = new TableRows(connection);
            if (tables.columns().containsEntry("installation", "uuid")
                    && !tables.list(String.class, "SELECT uuid FROM installation")
                            .isEmpty()) {
                throw new IOException(
                        "the MySQL database already holds an installation of Muster. Create an empty one, and set MUSTER_DB_URL to it");
            } else if (!tables.columns().isEmpty() && tables.schemaVersion() > manifest.schemaVersion()) {
                throw new IOException("the MySQL database is not empty");
            }
        }
        Schema.migrate(target, manifest.schemaVersion());
        return target.getConnection();
    }

    private String putInPlace(@Nullable String ownKey) throws IOException {
        Path keyFile = KeyRing.fileOf(data.settings());
        boolean otherKey = ownKey != null
                && !(Files.exists(keyFile) && Files.readString(keyFile).strip().equals(ownKey));
        Path aside = data.path()
                .resolve("before-restore-"
                        + Instant.now()
                                .truncatedTo(ChronoUnit.SECONDS)
                                .toString()
                                .replace(":", ""));
        if (Files.exists(keyFile) && (otherKey || !data.usesMySql())) {
            Files.copy(keyFile, Files.createDirectories(aside).resolve(KeyRing.FILE));
        }
        if (!data.usesMySql()) {
            Path built = data.work().resolve(Dialect.EMBEDDED_FILE);
            try (FileChannel file = FileChannel.open(built, StandardOpenOption.WRITE)) {
                file.force(true);
            }
            if (Files.exists(data.embeddedFile())) {
                // A copy, so that no crash leaves the folder without a database.
                Files.copy(data.embeddedFile(), Files.createDirectories(aside).resolve(Dialect.EMBEDDED_FILE));
            }
            Files.move(built, data.embeddedFile(), StandardCopyOption.ATOMIC_MOVE);
        }
        if (otherKey) {
            KeyRing.store(keyFile, requireNonNull(ownKey));
        }
        return Files.exists(aside) ? " What it replaced is in " + aside + "." : "";
    }
}
