package io.muster.platform.upkeep;

import io.muster.platform.Caller;
import io.muster.platform.Causes;
import io.muster.platform.Starting;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.runtime.Console;
import io.muster.platform.text.Language;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.stream.Stream;

/**
 * Does for {@code server-config/run} what needs the running node: only that can open the embedded database, and only that surely has the settings in force.
 * The script makes a folder under {@code requests} in the data folder, with a file {@code backup} or {@code check}, and waits for {@code done} or {@code failed}.
 */
@ApplicationScoped
class ScriptRequests {
    @Inject
    Backups backups;

    @Inject
    ProductionCheck check;

    @Inject
    Settings settings;

    void schedule(@Observes Starting starting, Sweeps sweeps) throws IOException {
        if (Console.TERMINAL) {
            Path requests =
                    Files.createDirectories(settings.get(Setting.DATA_DIR).resolve("muster-runtime/requests"));
            sweeps.every(Duration.ofMillis(500), "the script's requests", () -> answerAll(requests));
        }
    }

    private void answerAll(Path requests) {
        try (Stream<Path> folders = Files.list(requests)) {
            for (Path request : folders.toList()) {
                if (Files.deleteIfExists(request.resolve("backup"))) {
                    backUp(request);
                } else if (Files.deleteIfExists(request.resolve("check"))) {
                    Readiness readiness = check.run(Caller.MUSTER, Language.ENGLISH);
                    answer(request, readiness.ready(), readiness.inWords());
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void backUp(Path request) throws IOException {
        try {
            answer(request, true, backups.take(request.resolve("backup.zip")));
        } catch (IOException | SQLException | RuntimeException failure) {
            answer(request, false, "Nothing was backed up: " + Causes.summary(failure) + ".");
        }
    }

    private static void answer(Path request, boolean done, String text) throws IOException {
        Files.move(Files.writeString(request.resolve("draft"), text + "\n"), request.resolve(done ? "done" : "failed"));
    }
}
