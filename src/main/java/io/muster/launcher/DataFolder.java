package io.muster.launcher;

import static java.util.Objects.requireNonNull;

import io.muster.platform.Dialect;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.security.KeyRing;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Language;
import io.muster.platform.upkeep.BackupFile;
import io.muster.platform.upkeep.Inspection;
import io.muster.platform.upkeep.Readiness;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;

/** The database that the settings name, without a server. {@code work} is a folder beside the embedded file, which the next start empties. */
record DataFolder(Settings settings, Path work) {
    Path path() {
        return settings.get(Setting.DATA_DIR);
    }

    Path embeddedFile() {
        return path().resolve(Dialect.EMBEDDED_FILE);
    }

    boolean usesMySql() {
        return settings.find(Setting.DB_URL).isPresent();
    }

    DataSource mySql() {
        return at(
                Dialect.mySqlUrl(settings.get(Setting.DB_URL)) + "&rewriteBatchedStatements=true&socketTimeout=0",
                settings.get(Setting.DB_USER),
                settings.get(Setting.DB_PASSWORD));
    }

    static DataSource embeddedIn(Path folder) {
        return at(Dialect.embeddedUrl(folder), Dialect.EMBEDDED_LOGIN, Dialect.EMBEDDED_LOGIN);
    }

    Connection connectEmbedded() throws SQLException {
        if (!Files.exists(embeddedFile())) {
            throw new SQLException(
                    "there is no embedded database at " + embeddedFile() + ". Check MUSTER_DATA_DIR and MUSTER_DB_URL");
        }
        return embeddedIn(path()).getConnection();
    }

    /** It migrates nothing, so a new release can back up the old one's data. */
    String backUp(Path file) throws IOException, SQLException {
        try (Connection connection = connect()) {
            return new BackupFile(file).take(connection, settings);
        }
    }

    Readiness inspect() {
        return new Inspection(settings, Language.ENGLISH, Instant.now())
                .of(this::connect, keys().orElseGet(() -> new KeyRing(Secrets.bytes(32), List.of())));
    }

    /** Empty where a start would generate one. */
    Optional<KeyRing> keys() {
        return settings.find(Setting.SECRET_KEY).isPresent() || Files.exists(KeyRing.fileOf(settings))
                ? Optional.of(KeyRing.of(settings))
                : Optional.empty();
    }

    private Connection connect() throws SQLException {
        if (usesMySql()) {
            return mySql().getConnection();
        }
        new MovedMark(path()).refuseIfSet();
        return connectEmbedded();
    }

    private static DataSource at(String url, String user, String password) {
        return requireNonNull(Flyway.configure().dataSource(url, user, password).getDataSource());
    }
}
