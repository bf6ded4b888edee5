package io.muster.delivery.partner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.muster.platform.Refusal;
import io.muster.platform.http.Problem;
import io.muster.platform.json.Json;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Talks to a partner about tokens. Stores nothing. */
@ApplicationScoped
class TokenEndpoint {
    private static final Pattern FITS_A_HEADER = Pattern.compile("[\\x21-\\x7E]{1,16000}");
    private static final Set<String> OAUTH_ERRORS = Set.of(
            "invalid_request",
            "invalid_client",
            "invalid_grant",
            "unauthorized_client",
            "unsupported_grant_type",
            "invalid_scope");

    /** The access token is null if the answer had no usable one. It may have rotated the refresh token all the same. */
    record Issued(@Nullable String access, @Nullable String refresh, Optional<Duration> lifetime) {}

    @Inject
    Hosts hosts;

    @Inject
    PartnerHttp http;

    /** The status that the check URL answers to the current token. */
    PartnerHttp.Answer check(PartnerLogin login, String checkPath, String token) throws PartnerFailure {
        return http.send(request(login, checkPath).header("Authorization", "Bearer " + token));
    }

    Issued logIn(PartnerLogin login, @Nullable String refreshToken) throws PartnerFailure {
        HttpRequest.Builder request = request(login, requireNonNull(login.tokenPath()));
        boolean oauth = login.grant() != PartnerLogin.Grant.LOGIN;
        PartnerHttp.Answer answer = http.send(oauth ? oauth(request, login, refreshToken) : plain(request, login));
        JsonNode body = answer.body().flatMap(TokenEndpoint::parse).orElseGet(() -> Json.parse(new byte[0]));
        if (!answer.ok()) {
            String error = textAt(body, "/error")
                    .filter(OAUTH_ERRORS::contains)
                    .map(code -> " " + code)
                    .orElse("");
            throw new PartnerFailure("the partner answered " + answer.status() + error);
        } else if (answer.body().isEmpty()) {
            throw new PartnerFailure("the partner's answer is larger than 256 KB");
        }
        return new Issued(
                textAt(body, pointerOf(login))
                        .filter(FITS_A_HEADER.asMatchPredicate())
                        .orElse(null),
                textAt(body, "/refresh_token").orElse(refreshToken),
                textAt(body, "/expires_in")
                        .filter(seconds -> seconds.matches("[1-9]\\d{0,8}"))
                        .map(seconds -> Duration.ofSeconds(Long.parseLong(seconds))));
    }

    static String pointerOf(PartnerLogin login) {
        return requireNonNullElse(
                login.tokenPointer(), login.grant() == PartnerLogin.Grant.LOGIN ? "/token" : "/access_token");
    }

    private HttpRequest.Builder request(PartnerLogin login, String path) throws PartnerFailure {
        try {
            return HttpRequest.newBuilder(hosts.resolve(login.host(), path)).header("Accept", "application/json");
        } catch (Refusal noHost) {
            throw new PartnerFailure(Problem.detailOf(noHost).replaceFirst("\\.$", ""));
        }
    }

    /** RFC 6749, sections 2.3.1, 4.4 and 6. */
    private static HttpRequest.Builder oauth(
            HttpRequest.Builder request, PartnerLogin login, @Nullable String refreshToken) {
        var form = new StringJoiner("&");
        BiConsumer<String, @Nullable String> field =
                (name, value) -> Optional.ofNullable(value).ifPresent(given -> form.add(name + "=" + encode(given)));
        field.accept("grant_type", login.grant().name().toLowerCase(Locale.ROOT));
        field.accept("refresh_token", login.grant() == PartnerLogin.Grant.REFRESH_TOKEN ? refreshToken : null);
        field.accept("scope", login.scope());
        if (login.clientSecret() == null || login.clientAuth() == PartnerLogin.ClientAuth.BODY) {
            field.accept("client_id", login.clientId());
            field.accept("client_secret", login.clientSecret());
        } else {
            String pair = encode(requireNonNull(login.clientId())) + ":" + encode(login.clientSecret());
            request.header("Authorization", "Basic " + Base64.getEncoder().encodeToString(pair.getBytes(UTF_8)));
        }
        return request.header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(form.toString()));
    }

    private static HttpRequest.Builder plain(HttpRequest.Builder request, PartnerLogin login) {
        var body = new LinkedHashMap<String, String>();
        body.put(
                requireNonNullElse(login.usernameField(), "username"),
                requireNonNullElse(login.username(), login.clientId()));
        body.put(
                requireNonNullElse(login.passwordField(), "password"),
                requireNonNullElse(login.password(), login.clientSecret()));
        return request.header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(Json.write(body)));
    }

    private static Optional<JsonNode> parse(String body) {
        try {
            return Optional.of(Json.read(body, JsonNode.class));
        } catch (JacksonException notJson) {
            return Optional.empty();
        }
    }

    private static Optional<String> textAt(JsonNode body, String pointer) {
        return Optional.of(body.at(pointer))
                .filter(node -> node.isString() || node.isIntegralNumber())
                .map(JsonNode::asString)
                .filter(text -> !text.isEmpty());
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, UTF_8);
    }
}
