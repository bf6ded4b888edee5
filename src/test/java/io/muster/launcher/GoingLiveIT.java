package io.muster.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.platform.config.Settings;
import io.muster.platform.runtime.Release;
import io.muster.platform.security.OwnCertificate;
import io.muster.testing.Machine;
import io.muster.testing.Missing;
import io.muster.testing.Nightly;
import io.muster.testing.Node;
import io.muster.testing.OwnNodes;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** https from a certificate and its key, and what the script says about an installation. */
@OwnNodes
@Nightly
class GoingLiveIT {
    private final Path folder = Machine.folder("certificates");

    @Test
    void theOnePortSpeaksHttpsAndTheCheckFollowsWhatIsMended() throws Exception {
        Path certificate = certificate("own", "ec", "-pkeyopt", "ec_paramgen_curve:P-256");
        certificate("other", "rsa:2048");
        try (Node node = new Node("going-live")
                .with("HOME", "")
                .with("MUSTER_PUBLIC_URL", "https://shifts.example.org")
                .with("MUSTER_TLS_CERT", certificate)) {
            assertThat(node.with("MUSTER_TLS_KEY", folder.resolve("other.key")).refusal())
                    .contains("is not the key of");
            assertThat(node.with("MUSTER_TLS_KEY", certificate).refusal()).contains("has no private key");
            node.with("MUSTER_TLS_KEY", folder.resolve("own.key")).start();

            var health = HttpRequest.newBuilder(URI.create("https://127.0.0.1:" + node.port() + "/health/ready"))
                    .build();
            assertThat(trusting(certificate)
                            .send(health, HttpResponse.BodyHandlers.ofString())
                            .body())
                    .contains("\"version\":\"" + Release.VERSION + "\"");
            assertThat(node.log()).contains("Muster " + Release.VERSION + " is starting");
            assertThat(List.of(
                            node.task(0, "--version"),
                            node.with("MUSTER_WAR", "").task(0, "--version")))
                    .containsOnly("Muster " + Release.VERSION + "\n");
            assertThat(node.task(0, "--help")).contains("--restore FILE");

            boolean mended = Runtime.version().feature() >= 21 || "wildfly".equals(System.getenv("MUSTER_SERVER"));
            assertThat(node.task(1, "--check"))
                    .contains("ok     Muster serves https", "open   Muster has taken no backup");
            node.task(0, "--backup", folder.resolve("running.zip"));
            assertThat(node.task(mended ? 0 : 1, "--check"))
                    .contains("ok     The last backup", mended ? "is ready for production" : "open   Payara 6");

            node.kill();
            node.with("MUSTER_WAR", Node.WAR).task(0, "--backup", folder.resolve("stopped.zip"));
            assertThat(node.task(mended ? 0 : 1, "--check")).contains("ok     The last backup");
        }
    }

    private Path certificate(String name, String... key) {
        String openssl = Machine.program("openssl", "openssl").orElseThrow(() -> Missing.skip("openssl"));
        Path file = folder.resolve(name + ".pem");
        Machine.run(
                folder.resolve("openssl.log"),
                Stream.concat(
                                Stream.of(
                                        openssl,
                                        "req",
                                        "-x509",
                                        "-nodes",
                                        "-days",
                                        "90",
                                        "-subj",
                                        "/CN=test",
                                        "-addext",
                                        "subjectAltName=IP:127.0.0.1",
                                        "-out",
                                        file,
                                        "-keyout",
                                        folder.resolve(name + ".key"),
                                        "-newkey"),
                                Stream.of(key))
                        .map(String::valueOf)
                        .toArray(String[]::new));
        return file;
    }

    private static HttpClient trusting(Path certificate) throws Exception {
        return HttpClient.newBuilder()
                .sslContext(OwnCertificate.served(Settings.of(
                                Map.of("MUSTER_TLS_CERT", certificate.toString(), "MUSTER_TLS_KEY", "unread")))
                        .trust())
                .build();
    }
}
