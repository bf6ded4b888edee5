package io.muster.testing;

import com.google.common.base.Suppliers;
import io.muster.people.account.Owner;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import tools.jackson.databind.JsonNode;

/** An organization with a coordinator, and the workers and jobs that a test makes for it. */
public record Employer(Client admin, long id, Client coordinator) {
    private static final AtomicInteger NUMBERS = new AtomicInteger();
    private static final AtomicInteger DAYS = new AtomicInteger();
    private static final Supplier<Instant> BEGAN =
            Suppliers.memoize(() -> Instant.now().truncatedTo(ChronoUnit.MINUTES));

    public static Employer on(Node node) {
        Client admin = node.admin();
        long id = admin.post("/organizations", Map.of("name", "Harbour Logistics"))
                .expect(201)
                .id();
        Client coordinator = newAccount(admin);
        admin.put("/organizations/" + id + "/coordinators/" + coordinator.accountId())
                .expect(204);
        return new Employer(admin, id, coordinator);
    }

    public static String newAddress() {
        return "worker-" + UUID.randomUUID() + "@example.org";
    }

    /** A Chinese mobile number that no other test has, in E.164. */
    public static String newNumber() {
        return "+86139" + (10_000_000 + NUMBERS.incrementAndGet());
    }

    public String path() {
        return "/organizations/" + id;
    }

    public String pathOf(long accountId) {
        return path() + "/members/" + accountId;
    }

    /** The token of a new join link. */
    public String poster() {
        return coordinator.post(path() + "/join-links").expect(201).text("token");
    }

    /** Somebody who has joined by a poster, and only claims the number or the address. */
    public Client joiner(String name, String contact) {
        Reply joined = join(poster(), name, contact).expect(201);
        return admin.as(joined.number("accountId"), joined.text("token"));
    }

    public Reply join(String poster, String name, String contact, String... more) {
        var body = new HashMap<>(Map.of(
                "token",
                poster,
                "name",
                name,
                contact.contains("@") ? "email" : "phone",
                contact,
                "password",
                Owner.PASSWORD));
        for (int i = 0; i < more.length; i += 2) {
            body.put(more[i], more[i + 1]);
        }
        return new Client(admin.base(), 0, Map.of()).fromElsewhere().post("/join-links/confirm", body);
    }

    public Reply putLogo() {
        var png = new ByteArrayOutputStream();
        Machine.unchecked(() -> ImageIO.write(new BufferedImage(9, 9, BufferedImage.TYPE_INT_RGB), "png", png));
        return coordinator.put(path() + "/logo", HttpRequest.BodyPublishers.ofByteArray(png.toByteArray()));
    }

    public Client worker() {
        return newAccount(admin);
    }

    public List<Client> workers(int count) {
        return Together.times(count, i -> worker());
    }

    /** The body of a job on a day of its own, with changes given as name, value, name, value. */
    public Map<String, Object> draft(int capacity, Object... changes) {
        LocalDate day = LocalDate.of(2100, 1, 1).plusDays(DAYS.incrementAndGet());
        var draft = new HashMap<String, Object>(Map.of(
                "organizationId",
                id,
                "title",
                "Packing",
                "startsAt",
                day + "T08:00:00Z",
                "endsAt",
                day + "T16:00:00Z",
                "timeZone",
                "Europe/Berlin",
                "capacity",
                capacity));
        for (int i = 0; i < changes.length; i += 2) {
            draft.put((String) changes[i], changes[i + 1]);
        }
        return draft;
    }

    public long job(int capacity, Object... changes) {
        return coordinator.post("/jobs", draft(capacity, changes)).expect(201).id();
    }

    /** An auto-admit job at 20 EUR an hour, between two whole hours from now. */
    public long shift(int fromHour, int toHour, Object... changes) {
        return job(
                3,
                Stream.concat(
                                Stream.of(
                                        "startsAt",
                                        hour(fromHour),
                                        "endsAt",
                                        hour(toHour),
                                        "autoAdmit",
                                        true,
                                        "hourlyRate",
                                        "20",
                                        "currency",
                                        "EUR"),
                                Stream.of(changes))
                        .toArray());
    }

    /** So many hours after the minute in which a test first asked. */
    public static Instant hour(int fromNow) {
        return BEGAN.get().plus(Duration.ofHours(fromNow));
    }

    /** Puts the worker on a job, also one that is over. Returns the sign-up's id. */
    public long walkIn(long jobId, long workerId) {
        return admin.post("/jobs/" + jobId + "/sign-ups", Map.of("workerId", workerId, "walkIn", true))
                .expect(201)
                .id();
    }

    /** The same, and checks them in at the job's start. */
    public long atWork(long jobId, long workerId) {
        long signUp = walkIn(jobId, workerId);
        coordinator
                .post(
                        "/sign-ups/" + signUp + "/check-in",
                        Map.of(
                                "at",
                                coordinator.get("/jobs/" + jobId).expect(200).text("startsAt")))
                .expect(200);
        return signUp;
    }

    public long remaining(long jobId) {
        return coordinator.get("/jobs/" + jobId).expect(200).number("remaining");
    }

    public List<JsonNode> roster(long jobId) {
        return coordinator.all("/jobs/" + jobId + "/sign-ups");
    }

    public String statusOf(long signUpId) {
        return coordinator.get("/sign-ups/" + signUpId).expect(200).text("status");
    }

    private static Client newAccount(Client admin) {
        long id = admin.post("/accounts", Map.of("email", newAddress(), "name", "Worker"))
                .expect(201)
                .id();
        return admin.withEveryRight(id);
    }

    /** Replaces the rules with those given as name, value, name, value. */
    public void rules(Object... values) {
        var rules = new HashMap<Object, Object>();
        for (int i = 0; i < values.length; i += 2) {
            rules.put(values[i], values[i + 1]);
        }
        coordinator.put(path() + "/rules", rules).expect(200);
    }

    public long qualification(String name) {
        return coordinator
                .post(path() + "/qualifications", Map.of("name", name))
                .expect(201)
                .id();
    }

    /** Without a last day it does not end. */
    public void grant(Client member, long qualification, String validUntil) {
        coordinator
                .put(
                        pathOf(member.accountId()) + "/qualifications/" + qualification,
                        Collections.singletonMap("validUntil", validUntil))
                .expect(200);
    }

    /** A new worker who is a member, and has no sign-up. */
    public Client member() {
        Client worker = worker();
        worker.post("/join-links/confirm", Map.of("token", poster()));
        coordinator.get(pathOf(worker.accountId())).expect(200);
        return worker;
    }

    public List<Client> members(int count) {
        String poster = poster();
        return Together.times(count, i -> {
            Client worker = worker();
            worker.post("/join-links/confirm", Map.of("token", poster));
            return worker;
        });
    }

    /** An auto-admit job of six hours that starts so many minutes from now. */
    public long startingIn(int minutes, int capacity, Object... changes) {
        Instant start = Instant.now().truncatedTo(ChronoUnit.SECONDS).plus(Duration.ofMinutes(minutes));
        return shift(
                0,
                1,
                Stream.concat(
                                Stream.of(
                                        "startsAt",
                                        start,
                                        "endsAt",
                                        start.plus(Duration.ofHours(6)),
                                        "capacity",
                                        capacity),
                                Stream.of(changes))
                        .toArray());
    }

    /** Returns their sign-ups' ids, in the same order. */
    public List<Long> place(long jobId, List<Client> members) {
        return coordinator
                .post(
                        "/jobs/" + jobId + "/placements",
                        Map.of(
                                "workerIds",
                                members.stream().map(Client::accountId).toList()))
                .expect(201)
                .json()
                .get("signUps")
                .valueStream()
                .map(signUp -> signUp.get("id").asLong())
                .toList();
    }

    public long team(String name) {
        return coordinator
                .post(path() + "/teams", Map.of("name", name))
                .expect(201)
                .id();
    }

    /** Gives the member that role in the team, and returns them. */
    public Client inTeam(long team, String role, Client member) {
        coordinator
                .put(path() + "/teams/" + team + "/members/" + member.accountId(), Map.of("role", role))
                .expect(200);
        return member;
    }

    /** A new member with that role in the organization. */
    public Client staff(String role) {
        Client member = member();
        coordinator.patch(pathOf(member.accountId()), Map.of("role", role)).expect(200);
        return member;
    }

    /** With further fields given as name, value, name, value. */
    public long question(String label, String type, Object... more) {
        var question = new HashMap<Object, Object>(Map.of("label", label, "type", type));
        for (int i = 0; i < more.length; i += 2) {
            question.put(more[i], more[i + 1]);
        }
        return coordinator.post(path() + "/questions", question).expect(201).id();
    }

    public Reply answer(Client by, long member, long question, String answer) {
        return by.patch(pathOf(member) + "/answers", Map.of("answers", Map.of(String.valueOf(question), answer)));
    }

    /** Imports the members of a CSV file, and returns their ids. */
    public List<Long> listed(String csv) {
        return coordinator
                .post(path() + "/member-imports", csv)
                .expect(201)
                .json()
                .get("members")
                .valueStream()
                .map(row -> row.get("accountId").asLong())
                .toList();
    }

    /** The ids on the list of members with that query, in its order. */
    public List<Long> members(String query) {
        return coordinator.all(path() + "/members?" + query).stream()
                .map(member -> member.get("accountId").asLong())
                .toList();
    }

    /** With further fields given as name, value. Returns for how many it changed anything. */
    public long step(String step, Map<String, ?> members, Object... more) {
        var body = new HashMap<Object, Object>(Map.of("step", step, "members", members));
        for (int i = 0; i < more.length; i += 2) {
            body.put(more[i], more[i + 1]);
        }
        return coordinator.post(path() + "/member-steps", body).expect(200).number("count");
    }
}
