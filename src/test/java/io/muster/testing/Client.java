package io.muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.platform.json.Json;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Somebody who calls one node. A path is relative to {@code /api/v1}, unless it starts with {@code //}. */
public record Client(String base, long accountId, Map<String, String> headers) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    /** The nodes that run this build, and whose answers must fit its OpenAPI document. */
    static final Set<String> DOCUMENTED = ConcurrentHashMap.newKeySet();

    private static final AtomicInteger ADDRESSES = new AtomicInteger();

    public Client with(String header, String value) {
        var more = new HashMap<>(headers);
        more.put(header, value);
        return new Client(base, accountId, more);
    }

    public Client as(long otherAccountId, String token) {
        return new Client(base, otherAccountId, headers).with("Authorization", "Bearer " + token);
    }

    public Client on(Node node) {
        return new Client(node.anonymous().base(), accountId, headers);
    }

    /** As seen through a proxy, from a documentation address that no other test has used. */
    public Client fromElsewhere() {
        return with("X-Forwarded-For", "2001:db8:" + Integer.toHexString(ADDRESSES.incrementAndGet()) + "::1");
    }

    public Reply tryLogIn(String email, String password) {
        return post("/tokens", Map.of("email", email, "password", password));
    }

    public Client logIn(String email, String password) {
        String token = tryLogIn(email, password).expect(201).text("token");
        return as(as(0, token).get("/me").expect(200).id(), token);
    }

    /** With a new token of that account. */
    public Client token(long ownerId, Map<String, ?> terms) {
        var body = new HashMap<String, Object>(terms);
        body.put("name", "test");
        return as(
                ownerId,
                post("/accounts/" + ownerId + "/tokens", body).expect(201).text("token"));
    }

    public Client withEveryRight(long ownerId) {
        return token(ownerId, Map.of("rights", List.of("read", "plan", "members", "pay", "payout")));
    }

    public Reply signUp(long jobId) {
        return post("/jobs/" + jobId + "/sign-ups");
    }

    public Reply joinWaitlist(long jobId) {
        return post("/jobs/" + jobId + "/sign-ups", Map.of("waitlist", true));
    }

    /** The kinds of their notices, newest first. Without reminders, which come when the sweep does. */
    public List<String> notices() {
        return get("/me/notices").expect(200).json().findValuesAsString("kind").stream()
                .filter(kind -> !kind.equals("reminder"))
                .toList();
    }

    public String email() {
        return get("/me").expect(200).text("email");
    }

    public Reply move(long signUpId, String move) {
        return post("/sign-ups/" + signUpId + "/" + move);
    }

    public Reply get(String path) {
        return send("GET", path, null);
    }

    public Reply post(String path) {
        return send("POST", path, null);
    }

    public Reply post(String path, Object body) {
        return send("POST", path, body);
    }

    public Reply patch(String path, Object body) {
        return send("PATCH", path, body);
    }

    public Reply put(String path) {
        return send("PUT", path, null);
    }

    public Reply put(String path, Object body) {
        return send("PUT", path, body);
    }

    public Reply delete(String path) {
        return send("DELETE", path, null);
    }

    /** Submits a page's form, with fields given as name, value, name, value. */
    public Reply submit(String page, String... fields) {
        String form = IntStream.range(0, fields.length / 2)
                .mapToObj(i -> fields[2 * i] + "=" + URLEncoder.encode(fields[2 * i + 1], UTF_8))
                .collect(Collectors.joining("&"));
        return with("Content-Type", "application/x-www-form-urlencoded").post("/" + page, form);
    }

    /** Every item of a list, following its cursors. */
    public List<JsonNode> all(String path) {
        var items = new ArrayList<JsonNode>();
        for (String cursor = ""; cursor != null; ) {
            JsonNode page = get(path + (path.contains("?") ? "&" : "?") + "cursor=" + cursor)
                    .expect(200)
                    .json();
            page.get("items").forEach(items::add);
            cursor = page.get("next").isNull() ? null : page.get("next").asString();
        }
        return items;
    }

    /** A string is sent as it is, and any other body as JSON. Whatever a test sends, a 500 fails it. */
    public Reply send(String method, String path, Object body) {
        var request = HttpRequest.newBuilder(
                        URI.create(base + (path.startsWith("//") ? path.substring(1) : "/api/v1" + path)))
                .timeout(Duration.ofMinutes(4));
        if (body == null) {
            request.method(method, HttpRequest.BodyPublishers.noBody());
        } else {
            request.header("Content-Type", "application/json")
                    .method(
                            method,
                            body instanceof HttpRequest.BodyPublisher raw
                                    ? raw
                                    : HttpRequest.BodyPublishers.ofString(
                                            body instanceof String text ? text : Json.write(body)));
        }
        headers.forEach(request::setHeader);
        var reply =
                new Reply(Machine.unchecked(() -> HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray())));
        assertThat(reply.status()).as("%s", reply).isNotEqualTo(500);
        if (DOCUMENTED.contains(base)) {
            Contract.check(reply);
        }
        return reply;
    }

    /** The same person on the pages of a node whose address is https. */
    public Client inBrowser() {
        return new Client(
                base,
                accountId,
                Map.of(
                        "Cookie",
                        "__Host-muster-login=" + headers.get("Authorization").replace("Bearer ", ""),
                        "Accept",
                        "text/html"));
    }
}
