package io.muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.nimbusds.oauth2.sdk.AuthorizationCode;
import com.nimbusds.oauth2.sdk.AuthorizationCodeGrant;
import com.nimbusds.oauth2.sdk.AuthorizationGrant;
import com.nimbusds.oauth2.sdk.auth.ClientSecretBasic;
import com.nimbusds.oauth2.sdk.pkce.CodeChallenge;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import com.nimbusds.oauth2.sdk.util.URLUtils;
import com.nimbusds.openid.connect.sdk.AuthenticationRequest;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.muster.platform.json.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** An OpenID Connect provider on loopback, which insists on PKCE and the client's secret, and can be made to lie. It is down until a test starts it. */
public final class FakeProvider implements AutoCloseable {
    private static final int PORT = Machine.freePort();
    public static final String ISSUER = issuerAt(PORT);
    public static final String SECRET = "s3cret: +&=, and long enough to sign with";

    private record Grant(AuthenticationRequest request, JWTClaimsSet claims) {}

    public volatile RSAKey published = newKey();
    public volatile RSAKey signing = published;

    /** As Authentik does while it has no key. */
    public volatile boolean signsWithTheSecret;

    /** What UserInfo says beside the subject, or in its place. */
    public volatile Map<String, Object> userInfo = Map.of();

    private final Map<String, String> subjects = new ConcurrentHashMap<>();
    private final Map<AuthorizationCode, Grant> grants = new ConcurrentHashMap<>();
    private final HttpServer server;
    private final String issuer;

    /** At the address that the shared nodes know. */
    public FakeProvider() {
        this(PORT);
    }

    public FakeProvider(int port) {
        issuer = issuerAt(port);
        server = Machine.unchecked(
                () -> HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 100));
        server.createContext(
                "/realm/.well-known/openid-configuration",
                exchange -> answer(
                        exchange,
                        200,
                        Map.of(
                                "issuer",
                                issuer,
                                "authorization_endpoint",
                                issuer + "/login",
                                "token_endpoint",
                                issuer + "/token",
                                "userinfo_endpoint",
                                issuer + "/userinfo",
                                "jwks_uri",
                                issuer + "/keys",
                                "end_session_endpoint",
                                issuer + "/logout",
                                "response_types_supported",
                                List.of("code"),
                                "subject_types_supported",
                                List.of("public"),
                                "id_token_signing_alg_values_supported",
                                List.of("RS256"))));
        server.createContext("/realm/keys", exchange -> answer(exchange, 200, new JWKSet(published).toJSONObject()));
        server.createContext("/realm/token", exchange -> Machine.unchecked(() -> redeem(exchange)));
        server.createContext("/realm/userinfo", exchange -> {
            String subject =
                    subjects.get(String.valueOf(exchange.getRequestHeaders().getFirst("Authorization")));
            var claims = new HashMap<>(userInfo);
            claims.putIfAbsent("sub", String.valueOf(subject));
            answer(exchange, subject == null ? 401 : 200, claims);
        });
        server.start();
    }

    private static String issuerAt(int port) {
        return "http://127.0.0.1:" + port + "/realm";
    }

    static Map<String, String> settings() {
        return settings(PORT);
    }

    public static Map<String, String> settings(int port) {
        return Map.of(
                "MUSTER_OIDC_ISSUER",
                issuerAt(port),
                "MUSTER_OIDC_CLIENT_ID",
                "muster",
                "MUSTER_OIDC_CLIENT_SECRET",
                SECRET,
                "MUSTER_OIDC_NAME",
                "Acme ID");
    }

    public static RSAKey newKey() {
        return Machine.unchecked(() ->
                new RSAKeyGenerator(2048).keyID(UUID.randomUUID().toString()).generate());
    }

    /** Somebody logs in at the address that Muster has sent them to. Returns the path that they are sent back to. The claims, as name, value, name, value, replace the right ones. */
    public String logIn(String address, Object... claims) {
        AuthenticationRequest request = Machine.unchecked(() -> AuthenticationRequest.parse(URI.create(address)));
        assertThat(request.getCodeChallengeMethod()).isEqualTo(CodeChallengeMethod.S256);
        long now = Instant.now().getEpochSecond();
        var token = new HashMap<String, Object>(Map.of(
                "iss",
                issuer,
                "aud",
                "muster",
                "iat",
                now,
                "exp",
                now + 300,
                "nonce",
                request.getNonce().getValue()));
        for (int i = 0; i < claims.length; i += 2) {
            token.put((String) claims[i], claims[i + 1]);
        }
        var code = new AuthorizationCode();
        grants.put(code, new Grant(request, Machine.unchecked(() -> JWTClaimsSet.parse(token))));
        return request.getRedirectionURI().getPath() + "?code=" + code + "&state=" + request.getState();
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private boolean redeem(HttpExchange exchange) throws Exception {
        var asked = (AuthorizationCodeGrant) AuthorizationGrant.parse(
                URLUtils.parseParameters(new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
        Grant grant = grants.remove(asked.getAuthorizationCode());
        if (grant == null
                || !ClientSecretBasic.parse(exchange.getRequestHeaders().getFirst("Authorization"))
                        .getClientSecret()
                        .getValue()
                        .equals(SECRET)
                || !asked.getRedirectionURI().equals(grant.request().getRedirectionURI())
                || !CodeChallenge.compute(CodeChallengeMethod.S256, asked.getCodeVerifier())
                        .equals(grant.request().getCodeChallenge())) {
            answer(exchange, 400, Map.of("error", "invalid_grant"));
            return false;
        }
        var token = new SignedJWT(
                new JWSHeader.Builder(signsWithTheSecret ? JWSAlgorithm.HS256 : JWSAlgorithm.RS256)
                        .keyID(signing.getKeyID())
                        .build(),
                grant.claims());
        token.sign(signsWithTheSecret ? new MACSigner(SECRET) : new RSASSASigner(signing));
        String access = UUID.randomUUID().toString();
        subjects.put("Bearer " + access, grant.claims().getSubject());
        answer(exchange, 200, Map.of("access_token", access, "token_type", "Bearer", "id_token", token.serialize()));
        return true;
    }

    private static void answer(HttpExchange exchange, int status, Map<String, ?> body) throws IOException {
        try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(Json.write(body).getBytes(UTF_8));
        }
    }
}
