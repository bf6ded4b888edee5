package io.muster.promises;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.platform.json.Json;
import io.muster.promises.Recording.Request;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.Reply;
import io.muster.testing.Smtp;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The installation that is being filled, with what will be asked of it and what must be kept to work with it again. */
final class Recorder {
    static final String PASSWORD = "a worker's pässword";

    final Node node;
    final Client admin;
    final Map<String, String> secrets = new TreeMap<>();
    final List<Request> requests = new ArrayList<>();

    /** Every other request must succeed, so that a wrong path is not recorded as a promise. */
    final List<Request> refused = new ArrayList<>();

    private final Map<String, String> namesByToken = new HashMap<>();
    private final Duration ahead;

    Recorder(Node node) {
        this.node = node;
        admin = keepLogin("admin", node.admin());
        Instant heartbeat = Instant.parse(admin.get("/nodes").text("/items/0/seenAt"));
        ahead = Duration.between(Instant.now(), heartbeat).plusMinutes(30).truncatedTo(ChronoUnit.HOURS);
    }

    /** By the node's clock. */
    Instant now() {
        return Instant.now().plus(ahead);
    }

    /** For {@link Reopened}, under a name that no other subject uses. */
    void keep(String name, Object value) {
        assertThat(secrets.put(name, value.toString()))
                .as("an earlier %s", name)
                .isNull();
    }

    Client keepLogin(String name, Client client) {
        keep(name, tokenOf(client));
        namesByToken.put(tokenOf(client), name);
        return client;
    }

    /** An organization of its own, so that subjects do not meet. It is kept as "NAME organization" and "NAME coordinator". */
    Employer employer(String name) {
        Employer employer = Employer.on(node);
        keep(name + " organization", employer.path());
        keepLogin(name + " coordinator", employer.coordinator());
        return employer;
    }

    /** Logged in with a password: the last use of an API token would change in their export with each request. */
    Client person(String name) {
        String email = addressOf(name);
        admin.post("/accounts", Map.of("email", email, "name", name, "password", PASSWORD))
                .expect(201);
        return keepLogin(name, admin.logIn(email, PASSWORD));
    }

    static String addressOf(String name) {
        return name.replace(' ', '.') + "@example.org";
    }

    /** The requests are sent after everything has been stored. */
    void ask(Client who, String... paths) {
        Stream.of(paths).forEach(path -> requests.add(request(who, path, null)));
    }

    void askInVain(Client who, String path) {
        ask(who, path);
        refused.add(request(who, path, null));
    }

    void askAboutJob(Client coordinator, long job) {
        String path = "/jobs/" + job;
        ask(coordinator, path, path + "/sign-ups", path + "/history", path + "/roster.csv");
    }

    /** It has their shifts, notices and all else that is theirs. */
    void askForExport(Client... people) {
        Stream.of(people).forEach(person -> ask(person, "/accounts/" + person.accountId() + "/export"));
    }

    /** Posts now, and again in each later release. */
    Reply postRepeatably(Client who, String path, String idempotencyKey) {
        Reply reply = who.with("Idempotency-Key", idempotencyKey).post(path);
        requests.add(request(who, path, idempotencyKey));
        if (reply.status() >= 400) {
            refused.add(request(who, path, idempotencyKey));
        }
        return reply;
    }

    String tokenMailedTo(String address, String page) {
        return Smtp.tokenIn(await().until(
                        () -> admin.all("/mails?recipient=" + address).stream()
                                .map(mail ->
                                        admin.get("/mails/" + mail.get("id")).text("text"))
                                .filter(text -> text.contains("/" + page + "?"))
                                .findFirst(),
                        Optional::isPresent)
                .orElseThrow());
    }

    /** The further fields are given as JSON. */
    static long job(Employer employer, int capacity, String fields) {
        Map<String, Object> draft = employer.draft(capacity);
        Json.read(fields, JsonNode.class).forEachEntry(draft::put);
        return employer.coordinator().post("/jobs", draft).expect(201).id();
    }

    private Request request(Client who, String path, String idempotencyKey) {
        return new Request(
                requireNonNull(namesByToken.get(tokenOf(who)), "a login that is kept"), path, idempotencyKey);
    }

    private static String tokenOf(Client client) {
        return client.headers().get("Authorization").replace("Bearer ", "");
    }
}
