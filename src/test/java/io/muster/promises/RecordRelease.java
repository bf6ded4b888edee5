package io.muster.promises;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.platform.json.Json;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.testing.Database;
import io.muster.testing.FastClock;
import io.muster.testing.Machine;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import io.muster.testing.Reply;
import java.nio.file.Files;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Records the checkout's interface and stored data as a release. It runs by name: see docs/developing/testing.md. */
class RecordRelease {
    @Test
    @Timeout(value = 15, unit = TimeUnit.MINUTES)
    void record() throws Exception {
        var release = new Release(requireNonNull(System.getProperty("release"), "Give the number as -Drelease=N"));
        Files.createDirectories(release.folder().getParent());
        // Fails for a release that has been recorded, which must never change.
        Files.createDirectory(release.folder());
        Recorder stored = store(release);

        try (Node node = release.nodeOn(Release.Store.H2).start()) {
            var recording = new Recording(
                    stored.secrets,
                    stored.requests.stream()
                            .map(request -> {
                                Reply reply = request.send(node, stored.secrets);
                                return new Recording.Exchange(request, reply.status(), reply.body());
                            })
                            .toList());
            assertThat(recording.exchanges())
                    .filteredOn(exchange -> exchange.status() >= 400)
                    .extracting(Recording.Exchange::request)
                    .as("the requests that were refused")
                    .containsExactlyElementsOf(stored.refused);
            assertThat(recording.exchanges().stream()
                            .map(Recording.Exchange::body)
                            .collect(Collectors.joining()))
                    .contains(Stream.of(SignUpStatus.values())
                            .map(status -> "\"status\":\"" + status + "\"")
                            .toList());
            Files.writeString(release.answers(), Json.tree(recording).toPrettyString() + "\n");
            Files.write(release.promisedInterface(), PublicInterface.toPromise(node));
        }
    }

    /** Under a clock that is decades ahead, so that nothing in the data expires, falls due or is pruned. */
    private static Recorder store(Release release) throws Exception {
        try (Node node =
                release.emptyNode("recorded").with(FastClock.aheadBy("50y")).with(SingleSignOnRecords.SETTINGS)) {
            Stream.of("LOGIN_LIFETIME", "INVITATION_LIFETIME", "OFFER_TIME")
                    .forEach(setting -> node.with("MUSTER_" + setting, "99999d"));
            var stored = new Recorder(node.start());
            EveryKindOfRecord.store(stored);
            node.stop();
            CrashRecords.abandonAReservation(stored);
            try (var file = new GZIPOutputStream(Files.newOutputStream(release.h2File()))) {
                Files.copy(node.data().resolve("muster.mv.db"), file);
            }

            Database database = MySql.require().database("recorded");
            node.with(database.settings())
                    .with("LD_PRELOAD", "")
                    .arguments("--move-to-mysql")
                    .runToEnd(0);
            // The move leaves nodes out, and only one that dies leaves its row behind. It must not sweep the
            // reservation.
            node.arguments()
                    .with("MUSTER_RESERVATION_TIMEOUT", "99999d")
                    .start()
                    .kill();
            Machine.run(
                    node.data().resolve("mysqldump.log"),
                    Machine.program("mysqldump", "mysql-client").orElseThrow(),
                    "--no-defaults",
                    "--host=127.0.0.1",
                    "--port=" + MySql.require().port(),
                    "--user=root",
                    "--skip-comments",
                    "--set-gtid-purged=OFF",
                    "--result-file=" + release.mySqlDump(),
                    "recorded");
            return stored;
        }
    }
}
