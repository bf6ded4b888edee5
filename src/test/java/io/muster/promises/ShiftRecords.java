package io.muster.promises;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.Reply;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Jobs, and sign-ups in every state. */
final class ShiftRecords {
    static final String WORKER = "Worker-0@example.org";

    final Employer employer;
    final List<Client> workers;

    private final Recorder recorder;
    private final Client admin;
    private final Client coordinator;

    ShiftRecords(Recorder recorder) {
        this.recorder = recorder;
        admin = recorder.admin;
        employer = Employer.on(recorder.node);
        coordinator = recorder.keepLogin("coordinator", employer.coordinator());
        workers = IntStream.range(0, 8).mapToObj(this::worker).toList();
        recorder.keepLogin("worker", workers.get(0));
    }

    void store() {
        aJobToCome();
        aJobThatWasWorked();
        otherJobs();
    }

    static void goOnWorking(Reopened data) {
        Client coordinator = data.as("coordinator");
        String job = "/jobs/" + data.id("job to come");
        assertThat(coordinator
                        .move(data.id("offered sign-up"), "accept")
                        .expect(200)
                        .text("status"))
                .isEqualTo("PENDING");
        assertThat(coordinator
                        .move(data.id("pending sign-up"), "admit")
                        .expect(200)
                        .text("status"))
                .isEqualTo("ADMITTED");
        assertThat(coordinator
                        .move(data.id("pending sign-up"), "cancel")
                        .expect(200)
                        .text("status"))
                .isEqualTo("CANCELLED");
        assertThat(coordinator
                        .move(data.id("rejected sign-up"), "undo")
                        .expect(200)
                        .text("status"))
                .isEqualTo("PENDING");
        assertThat(coordinator
                        .post(job + "/check-ins", Map.of("code", data.kept("ticket")))
                        .expect(200)
                        .text("status"))
                .isEqualTo("CHECKED_IN");
        assertThat(coordinator.patch(job, Map.of("capacity", 6)).expect(200).number("remaining"))
                .isEqualTo(2);
        assertThat(coordinator
                        .post(data.kept("unfinished sign-up") + "/finish")
                        .expect(200)
                        .text("/pay/paidMinutes"))
                .isEqualTo("545");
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
                                Recorder.PASSWORD))
                .expect(201);
        return admin.logIn(email, Recorder.PASSWORD);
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
        long first = recorder.postRepeatably(workers.get(0), signUps, "seated")
                .expect(201)
                .id();
        recorder.postRepeatably(workers.get(0), signUps, "refused").expect(409);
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
        recorder.keep("job to come", job);
        recorder.keep(
                "ticket", workers.get(0).get("/sign-ups/" + first + "/ticket").text("code"));
        recorder.keep("rejected sign-up", others.get(0));
        recorder.keep("pending sign-up", others.get(2));
        recorder.keep("offered sign-up", others.get(3));
        recorder.askAboutJob(coordinator, job);
        recorder.ask(
                workers.get(0),
                "/sign-ups/" + first,
                "/sign-ups/" + first + "/ticket",
                "/sign-ups/" + first + "/history");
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
        recorder.askAboutJob(coordinator, job);
        recorder.keep("unfinished sign-up", signUps.get(1));
        recorder.ask(coordinator, employer.path() + "/pay.csv", employer.path() + "/roster.csv");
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
        recorder.askAboutJob(coordinator, cancelled);
        importJobs(coordinator, employer.id()).expect(201);
        recorder.keep("organization", employer.id());
    }

    static Reply importJobs(Client coordinator, Object organization) {
        return coordinator.post(
                "/organizations/" + organization + "/job-imports?timeZone=Europe/Prague",
                "title,date,start,end,capacity,rate,currency,location\nSměna,2099-07-01,22:00,06:00,12,180.50,CZK,Plzeň\n");
    }
}
