package io.muster.delivery.partner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.platform.json.Json;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.OverHttp;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CredentialsIT extends OverHttp {
    private final String name = "pay-" + UUID.randomUUID();
    private final String path = "/credentials/" + name;
    private FakePartner partner;

    @BeforeEach
    void startThePartner() {
        partner = new FakePartner(admin);
    }

    @AfterEach
    void stopThePartner() {
        partner.close();
    }

    @Test
    void anAgedTokenIsKeptWhileTheCheckUrlAcceptsIt() {
        admin.put(path, partner.login("checkPath", "/check", "maxAgeSeconds", 1, "clientAuth", "body"))
                .expect(201);
        await().until(() ->
                token().equals("access-1") && partner.requestsTo("/check").size() == 1);
        assertThat(partner.requestsTo("/token")).hasSize(1);

        partner.validTokens.clear();
        await().until(() -> token().equals("access-2"));
    }

    @Test
    void aTokenIsRenewedBeforeItExpiresAndServedUntilThenIfThePartnerFails() {
        partner.lifetime = 2;
        admin.put(path, partner.login("checkPath", "/check")).expect(201);
        Instant expiry = Instant.parse(admin.get(path + "/token").text("expiresAt"));
        assertThat(Instant.parse(admin.get(path).text("freshUntil"))).isEqualTo(expiry.minusMillis(200));
        await().until(() -> token().equals("access-2"));

        partner.lifetime = 3600;
        admin.put(path, partner.login("maxAgeSeconds", 1)).expect(200);
        String aging = token();
        partner.routes.put("/token", request -> new FakePartner.Answer(500, "down"));
        await().until(() ->
                token().equals(aging) && admin.get(path).text("state").equals("FAILING"));
    }

    @Test
    void aPlainLoginSendsJsonAndReadsTheTokenAtAPointer() {
        partner.routes.put("/session", request -> new FakePartner.Answer(200, "{\"data\": {\"jwt\": \"plain-1\"}}"));
        admin.put(
                        path,
                        Map.of(
                                "environment",
                                partner.environment,
                                "service",
                                "pay",
                                "tokenPath",
                                "/session",
                                "grant",
                                "login",
                                "username",
                                "ann",
                                "password",
                                FakePartner.SECRET,
                                "usernameField",
                                "user",
                                "tokenPointer",
                                "/data/jwt"))
                .expect(201);

        assertThat(token()).isEqualTo("plain-1");
        assertThat(partner.requestsTo("/session").get(0).json())
                .isEqualTo(Json.parse(Json.write(Map.of("user", "ann", "password", FakePartner.SECRET))
                        .getBytes(UTF_8)));
    }

    @Test
    void aPartnerThatRedirectsFloodsStallsOrTalksNonsenseIsAFailureWithItsCause() {
        admin.put(path, partner.login()).expect(201);
        Map.of(
                        "answered 307",
                        new FakePartner.Answer(307, "{}"),
                        "larger than 256 KB",
                        new FakePartner.Answer(200, "{\"access_token\": \"x\"}" + " ".repeat(3_000_000)),
                        "no token at /access_token",
                        new FakePartner.Answer(200, "<html>"),
                        "has no token",
                        new FakePartner.Answer(200, "{\"access_token\": \"a\\r\\nX-Injected: 1\"}"))
                .forEach((cause, answer) -> {
                    partner.routes.put("/token", request -> answer);
                    assertThat(admin.post(path + "/refresh")
                                    .expect(503, "partner-failed")
                                    .text("detail"))
                            .contains(cause);
                });
        assertThat(partner.requestsTo("/redirected")).isEmpty();

        partner.gate = new CompletableFuture<>();
        partner.routes.put(
                "/token",
                request -> new FakePartner.Answer(200, partner.gate.join().toString()));
        assertThat(admin.post(path + "/refresh").expect(503, "partner-failed").text("detail"))
                .contains("did not answer within");

        admin.put(path, partner.login("service", "nowhere")).expect(200);
        assertThat(admin.get(path + "/token").expect(503, "partner-failed").text("detail"))
                .contains(partner.environment, "'nowhere'");
    }

    @Test
    void secretsAreEncryptedAndNeverListedOrLogged() {
        Database database = Cluster.database();
        String shown = admin.put(path, partner.login("grant", "refresh_token", "refreshToken", "refresh-0"))
                .expect(201)
                .body();
        token();
        shown += admin.post(path + "/refresh").expect(200).body()
                + admin.get(path).body()
                + admin.get("/credentials").body()
                + Cluster.first().log();

        assertThat(token()).isEqualTo("access-2");
        assertThat(shown + database.column("SELECT CONCAT(login, tokens) FROM credential"))
                .doesNotContainPattern("s3cret|(access|refresh)-\\d");
    }

    @Test
    void aScopedTokenGetsItsOwnCredentialsTokenAndNothingElse() {
        admin.put(path, partner.login()).expect(201);
        admin.put(path + "2", partner.login()).expect(201);
        Map<String, String> request = Map.of("name", "payroll", "scope", "credential:" + name);
        String tokens = "/accounts/" + coordinator.accountId() + "/tokens";
        coordinator.post(tokens, request).expect(403, "forbidden");
        Client scoped = anonymous.as(0, admin.post(tokens, request).expect(201).text("token"));

        scoped.get(path + "/token").expect(200);
        List.of(path, path + "2/token", "/me", "//metrics")
                .forEach(other -> scoped.get(other).expect(403, "forbidden"));
        admin.delete(path).expect(204);
        scoped.get(path + "/token").expect(404, "not-found");
    }

    @Test
    void anIncompleteLoginIsRefusedByField() {
        admin.put(path, partner.login("grant", "password")).expectInvalid("grant");
        admin.put(path, partner.login("grant", "refresh_token")).expectInvalid("refreshToken");
        admin.put(path, partner.login("clientSecret", null)).expectInvalid("clientSecret");
        List.of("@other.example/token", "https://other.example", "/a b", "/%zz")
                .forEach(wrong ->
                        admin.put(path, partner.login("tokenPath", wrong)).expectInvalid("tokenPath"));
    }

    private String token() {
        return admin.get(path + "/token").expect(200).text("accessToken");
    }
}
