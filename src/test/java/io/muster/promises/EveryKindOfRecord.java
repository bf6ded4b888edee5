package io.muster.promises;

import static org.awaitility.Awaitility.await;

import io.muster.delivery.partner.FakePartner;
import io.muster.promises.Recording.Request;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.Reply;
import io.muster.testing.Smtp;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fills an empty installation through its API. A change that stores something new adds an example here. */
final class EveryKindOfRecord {
    static final String PASSWORD = "a worker's pässword";
    static final String WORKER = "Worker-0@example.org";

    final Map<String, String> secrets = new TreeMap<>();
    final List<Request> requests = new ArrayList<>();

    private final Client admin;
    private final Employer employer;
    private final Client coordinator;
    private final List<Client> workers;

    EveryKindOfRecord(Node node) {
        admin = node.admin();
        employer = Employer.on(node);
        coordinator = employer.coordinator();
        workers = IntStream.range(0, 8).mapToObj(this::worker).toList();
        Map.of("admin", admin, "coordinator", coordinator, "worker", workers.get(0))
                .forEach((who, client) ->
                        secrets.put(who, client.headers().get("Authorization").replace("Bearer ", "")));

        aJobToCome();
        aJobThatWasWorked();
        otherJobs();
        people();
        partners();
        ask("admin", "/mails?limit=500", "/mails/1", "/places-check");
    }

    private Client worker(int number) {
        String email = "Worker-" + number + "@example.org";
        admin.post(
                        "/accounts",
                        Map.of(
                                "email",
                                email,
                                "name",
                                List.of("Müller ", "王 ", "=Dvořák 🚚 ").get(number % 3) + number,
                                "language",
                                number == 4 ? "zh-CN" : "en",
                                "password",
                                PASSWORD))
                .expect(201);
        return admin.logIn(email, PASSWORD);
    }

    /** Admitted, pending, rejected, cancelled, expired, offered and waitlisted. */
    private void aJobToCome() {
        long job = employer.job(
                4,
                "title",
                "装卸 Müller 🚚",
                "location",
                "Dock 4",
                "description",
                "Gloves.\nBoots.",
                "startsAt",
                "2099-06-01T06:00:00.123456Z",
                "endsAt",
                "2099-06-01T14:00:00Z",
                "opensAt",
                "2020-01-01T00:00:00Z",
                "hourlyRate",
                "18.1234",
                "currency",
                "EUR");
        String signUps = "/jobs/" + job + "/sign-ups";
        long first = workers.get(0)
                .with("Idempotency-Key", "seated")
                .post(signUps)
                .expect(201)
                .id();
        workers.get(0).with("Idempotency-Key", "refused").post(signUps).expect(409);
        requests.add(new Request("worker", signUps, "seated"));
        requests.add(new Request("worker", signUps, "refused"));
        List<Long> others = workers.stream()
                .skip(1)
                .map(worker -> worker.joinWaitlist(job).expect(201).id())
                .toList();
        coordinator.move(first, "admit").expect(200);
        coordinator
                .post("/sign-ups/" + others.get(0) + "/reject", Map.of("reason", "No licence"))
                .expect(200);
        coordinator
                .post(
                        "/sign-ups/" + others.get(1) + "/replace",
                        Map.of("workerId", workers.get(5).accountId()))
                .expect(201);
        coordinator.patch("/jobs/" + job, Map.of("location", "Dock 5")).expect(200);
        askAbout(job);
        ask("worker", "/sign-ups/" + first, "/sign-ups/" + first + "/ticket", "/sign-ups/" + first + "/history");
    }

    /** Finished with a correction, never checked out, and a no-show, in a night with a clock change. */
    private void aJobThatWasWorked() {
        long job = employer.job(
                3,
                "autoAdmit",
                true,
                "startsAt",
                "2020-10-24T22:00:00+02:00",
                "endsAt",
                "2020-10-25T06:00:00+01:00",
                "hourlyRate",
                "1850",
                "currency",
                "JPY");
        List<String> signUps = workers.stream()
                .limit(3)
                .map(worker -> "/sign-ups/" + employer.walkIn(job, worker.accountId()))
                .toList();
        signUps.subList(0, 2)
                .forEach(signUp -> coordinator
                        .post(signUp + "/check-in", Map.of("at", "2020-10-24T21:55:00+02:00"))
                        .expect(200));
        coordinator
                .post(signUps.get(0) + "/finish", Map.of("at", "2020-10-25T06:02:00+01:00", "breakMinutes", 30))
                .expect(200);
        coordinator
                .post(signUps.get(0) + "/correct", Map.of("breakMinutes", 45, "reason", "Longer break"))
                .expect(200);
        coordinator.post(signUps.get(2) + "/no-show").expect(200);
        coordinator.post(signUps.get(2) + "/undo").expect(200);
        coordinator.post(signUps.get(2) + "/no-show").expect(200);
        askAbout(job);
        ask("coordinator", "/organizations/" + employer.id() + "/pay.csv");
    }

    private void otherJobs() {
        coordinator
                .post(
                        "/jobs/" + employer.job(5, "opensAt", "2099-12-01T00:00:00Z") + "/copy",
                        Map.of("date", "2101-01-01"))
                .expect(201);
        coordinator.post("/jobs/" + employer.job(5) + "/close").expect(200);
        long cancelled = employer.job(5);
        workers.get(0).signUp(cancelled).expect(201);
        coordinator.post("/jobs/" + cancelled + "/cancel").expect(200);
        askAbout(cancelled);
        importJobs(coordinator, employer.id()).expect(201);
        secrets.put("organization", String.valueOf(employer.id()));
        ask("worker", "/jobs", "/organizations");
    }

    static Reply importJobs(Client coordinator, Object organization) {
        return coordinator.post(
                "/organizations/" + organization + "/job-imports?timeZone=Europe/Prague",
                "title,date,start,end,capacity,rate,currency,location\nSměna,2099-07-01,22:00,06:00,12,180.50,CZK,Plzeň\n");
    }

    private void people() {
        Client worker = workers.get(0);
        String account = "/accounts/" + worker.accountId();
        worker.post(account + "/tokens", Map.of("name", "script")).expect(201);
        String calendar = worker.post(account + "/calendar").expect(201).text("url");
        secrets.put(
                "scoped",
                admin.post("/accounts/" + admin.accountId() + "/tokens", Map.of("name", "scraper", "scope", "metrics"))
                        .expect(201)
                        .text("token"));
        Client gone = workers.get(7);
        admin.post("/accounts/" + gone.accountId() + "/anonymise", Map.of("email", gone.email()))
                .expect(204);

        admin.patch("/accounts/" + workers.get(6).accountId(), Map.of("disabled", true))
                .expect(200);
        coordinator
                .patch(
                        "/organizations/" + employer.id(),
                        Map.of("timeZone", "Europe/Prague", "replyTo", "office@example.org"))
                .expect(200);
        String invitations = "/organizations/" + employer.id() + "/invitations";
        coordinator.post(invitations, Map.of("email", WORKER)).expect(202);
        admin.post("/invitations/confirm", Map.of("token", tokenMailedTo(WORKER, "invitation")))
                .expect(200);
        coordinator
                .post(invitations, Map.of("email", "invited@example.org", "name", "Invited"))
                .expect(202);
        secrets.put("invitation", tokenMailedTo("invited@example.org", "invitation"));

        ask("worker", "/me", "/me/sign-ups", account + "/tokens", account + "/export", calendar.split("/api/v1", 2)[1]);
        ask("admin", "/accounts", "/administrators", "/organizations/" + employer.id() + "/coordinators");
        ask("coordinator", "/me");
        ask("scoped", "/me");
    }

    /** The partner is gone before the event, so its delivery stays pending. */
    private void partners() {
        try (var partner = new FakePartner(admin)) {
            secrets.put("environment", partner.environment);
            admin.put("/credentials/payroll", partner.login()).expect(201);
            admin.get("/credentials/payroll/token").expect(200);
            secrets.put(
                    "webhook",
                    admin.post(
                                    "/webhooks",
                                    Map.of(
                                            "environment",
                                            partner.environment,
                                            "service",
                                            "pay",
                                            "path",
                                            "/hook",
                                            "credential",
                                            "payroll",
                                            "organizationId",
                                            employer.id(),
                                            "events",
                                            List.of("job.created", "sign-up.finished")))
                            .expect(201)
                            .text("secret"));
        }
        employer.job(1, "title", "Announced");
        await().until(() -> admin.all("/deliveries").get(0).get("lastError").isString());
        ask("admin", "/hosts", "/credentials", "/credentials/payroll/token", "/webhooks", "/deliveries");
    }

    private String tokenMailedTo(String address, String page) {
        return Smtp.tokenIn(await().until(
                        () -> admin.all("/mails?recipient=" + address).stream()
                                .map(mail ->
                                        admin.get("/mails/" + mail.get("id")).text("text"))
                                .filter(text -> text.contains("/" + page + "?"))
                                .findFirst(),
                        Optional::isPresent)
                .orElseThrow());
    }

    private void askAbout(long job) {
        String path = "/jobs/" + job;
        ask("coordinator", path, path + "/sign-ups", path + "/history", path + "/roster.csv");
    }

    private void ask(String who, String... paths) {
        Stream.of(paths).forEach(path -> requests.add(new Request(who, path, null)));
    }
}
