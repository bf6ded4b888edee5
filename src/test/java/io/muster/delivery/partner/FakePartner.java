package io.muster.delivery.partner;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.muster.platform.json.Json;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.Machine;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A partner on loopback: a strict token server, and a receiver of webhooks. */
public final class FakePartner implements AutoCloseable {
    public static final String SECRET = "s3cret: +&=ü";

    public record Received(String path, Map<String, List<String>> headers, String body) {
        public String header(String name) {
            return headers.getOrDefault(name, List.of("")).get(0);
        }

        public JsonNode json() {
            return Json.parse(body.getBytes(UTF_8));
        }
    }

    public record Answer(int status, String body, Map<String, String> headers) {
        public Answer(int status, String body) {
            this(status, body, Map.of());
        }
    }

    public final String environment = "env-" + UUID.randomUUID();
    public final Set<String> validTokens = ConcurrentHashMap.newKeySet();
    public final Map<String, Function<Received, Answer>> routes = new ConcurrentHashMap<>();
    public volatile int lifetime = 3600;
    public volatile CompletableFuture<Boolean> gate = CompletableFuture.completedFuture(true);

    private final List<Received> received = new CopyOnWriteArrayList<>();
    private final AtomicInteger issued = new AtomicInteger();
    private final AtomicReference<String> refreshToken = new AtomicReference<>("refresh-0");
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server =
            Machine.unchecked(() -> HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 100));

    /** Enters itself in the directory, as the service {@code pay}. */
    public FakePartner(Client admin) {
        routes.put("/token", this::token);
        routes.put(
                "/check",
                request -> new Answer(
                        validTokens.contains(request.header("authorization").replace("Bearer ", "")) ? 200 : 401,
                        "{}"));
        server.createContext("/base/", this::handle);
        server.setExecutor(threads);
        server.start();
        admin.put(
                        "/hosts/" + environment + "/pay",
                        Map.of("url", "http://127.0.0.1:" + server.getAddress().getPort() + "/base/"))
                .expect(201);
    }

    /** The body of a credential for this partner, with changes given as name, value, name, value. */
    public Map<String, Object> login(Object... changes) {
        return with(
                Map.of(
                        "environment",
                        environment,
                        "service",
                        "pay",
                        "tokenPath",
                        "/token",
                        "grant",
                        "client_credentials",
                        "clientId",
                        "muster",
                        "clientSecret",
                        SECRET),
                changes);
    }

    /** Makes a webhook for the employer's events to {@code /hook}, with more fields as name, value, name, value. Returns its id. */
    public long subscribeTo(Employer employer, Object... more) {
        var webhook = Map.<String, Object>of(
                "environment", environment, "service", "pay", "path", "/hook", "organizationId", employer.id());
        return employer.admin()
                .post("/webhooks", with(webhook, more))
                .expect(201)
                .id();
    }

    public List<Received> requestsTo(String path) {
        return received.stream().filter(request -> request.path().equals(path)).toList();
    }

    @Override
    public void close() {
        gate.complete(true);
        server.stop(0);
        threads.shutdownNow();
    }

    private static Map<String, Object> with(Map<String, Object> fields, Object... changes) {
        var changed = new HashMap<>(fields);
        for (int i = 0; i < changes.length; i += 2) {
            changed.put((String) changes[i], changes[i + 1]);
        }
        return changed;
    }

    private Answer token(Received request) {
        gate.join();
        Map<String, String> form = Stream.of(request.body().split("&"))
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> URLDecoder.decode(pair[1], UTF_8)));
        String basic = "Basic "
                + Base64.getEncoder().encodeToString(("muster:" + URLEncoder.encode(SECRET, UTF_8)).getBytes(UTF_8));
        if (!request.header("authorization").equals(basic) && !SECRET.equals(form.get("client_secret"))) {
            return new Answer(401, "{\"error\": \"invalid_client\"}");
        }
        int number = issued.incrementAndGet();
        var answer = new HashMap<String, Object>(
                Map.of("access_token", "access-" + number, "token_type", "Bearer", "expires_in", lifetime));
        if (form.get("grant_type").equals("refresh_token")) {
            // A refresh token that is used twice revokes its whole family.
            if (!refreshToken.getAndSet("refresh-" + number).equals(form.get("refresh_token"))) {
                refreshToken.set("revoked");
                return new Answer(400, "{\"error\": \"invalid_grant\"}");
            }
            answer.put("refresh_token", "refresh-" + number);
        }
        validTokens.add("access-" + number);
        return new Answer(200, Json.write(answer));
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            var headers = new HashMap<String, List<String>>();
            exchange.getRequestHeaders().forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values));
            var request = new Received(
                    exchange.getRequestURI().getPath().substring("/base".length()),
                    headers,
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            received.add(request);
            Answer answer = routes.getOrDefault(request.path(), any -> new Answer(200, "{}"))
                    .apply(request);
            exchange.getResponseHeaders().add("Location", "/base/redirected");
            answer.headers().forEach(exchange.getResponseHeaders()::add);
            exchange.sendResponseHeaders(answer.status(), 0);
            exchange.getResponseBody().write(answer.body().getBytes(UTF_8));
        }
    }
}
