package io.muster.people.account.sso;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.people.account.Owner;
import io.muster.platform.json.Json;
import io.muster.testing.Browser;
import io.muster.testing.Machine;
import io.muster.testing.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Logs in and out through a real Keycloak in a browser, on both servers. Run it with {@code -Pkeycloak}. */
class KeycloakRun {
    private static final int PORT = Machine.freePort();
    private static final String ISSUER = "http://127.0.0.1:" + PORT + "/realms/acme";
    private static final Map<String, Node> NODES =
            Map.of("payara", new Node("keycloak-payara"), "wildfly", new Node("keycloak-wildfly"));

    @BeforeAll
    static void startKeycloak() throws IOException {
        Path home = Path.of(System.getProperty("keycloak.home"));
        List<String> sites =
                NODES.values().stream().map(node -> node.anonymous().base()).toList();
        Files.writeString(
                Files.createDirectories(home.resolve("data/import")).resolve("acme-realm.json"),
                Json.write(Map.of(
                        "realm",
                        "acme",
                        "enabled",
                        true,
                        "clients",
                        List.of(Map.of(
                                "clientId",
                                "muster",
                                "secret",
                                "s3cret",
                                "redirectUris",
                                sites.stream()
                                        .map(site -> site + "/sso/callback")
                                        .toList(),
                                "attributes",
                                Map.of(
                                        "pkce.code.challenge.method",
                                        "S256",
                                        "post.logout.redirect.uris",
                                        String.join("/##", sites) + "/"))),
                        "users",
                        List.of(Map.of(
                                "username",
                                "ann",
                                "email",
                                "ann@example.org",
                                "emailVerified",
                                true,
                                "firstName",
                                "Ann",
                                "lastName",
                                "Example",
                                "enabled",
                                true,
                                "credentials",
                                List.of(Map.of("type", "password", "value", Owner.PASSWORD)))))));
        Path output = Machine.folder("keycloak").resolve("output");
        Process script = Machine.start(
                new ProcessBuilder(
                        "bash",
                        home.resolve("bin/kc.sh").toString(),
                        "start-dev",
                        "--import-realm",
                        "--db=dev-mem",
                        "--http-host=127.0.0.1",
                        "--http-port=" + PORT),
                output);
        Machine.stopAtExit(() -> script.descendants().forEach(ProcessHandle::destroyForcibly));
        await().atMost(Duration.ofMinutes(5))
                .untilAsserted(() -> assertThat(Machine.read(output)).contains("Listening on"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"payara", "wildfly"})
    void aPersonLogsInAndOut(String server) {
        try (Node node = NODES.get(server)) {
            node.with("MUSTER_SERVER", server)
                    .with("MUSTER_PUBLIC_URL", node.anonymous().base())
                    .with("MUSTER_OIDC_ISSUER", ISSUER)
                    .with("MUSTER_OIDC_CLIENT_ID", "muster")
                    .with("MUSTER_OIDC_CLIENT_SECRET", "s3cret")
                    .with("MUSTER_OIDC_NAME", "Keycloak")
                    .start();
            try (Browser browser = Browser.phone(node)) {
                browser.open("/me")
                        .inspect("sso-login")
                        .press("Log in with Keycloak")
                        .sees("Sign in to your account");
                browser.click("//input[@id='username']")
                        .typeBlindly("ann\t" + Owner.PASSWORD + "\n")
                        .sees("Hours and pay");
                assertThat(browser.open("/account")
                                .sees("ann@example.org", ISSUER)
                                .inspect("sso-account")
                                .valueOf("Name"))
                        .isEqualTo("Ann Example");

                browser.press("Log out").sees("Log in");
                // Its own login has ended too, so it asks again.
                browser.open("/login").press("Log in with Keycloak").sees("Sign in to your account");
            }
            assertThat(node.admin().all("/accounts?email=ann@example.org")).hasSize(1);
        }
    }
}
