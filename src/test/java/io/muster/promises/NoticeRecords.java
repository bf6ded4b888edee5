package io.muster.promises;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Client;
import io.muster.testing.Employer;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.stream.Stream;

/** The kinds of notice that no other subject brings about, read and unread. */
final class NoticeRecords {

    private final Recorder recorder;
    private final Employer employer;
    private final Client coordinator;
    private final Client reader;

    NoticeRecords(Recorder recorder) {
        this.recorder = recorder;
        employer = recorder.employer("notices");
        coordinator = employer.coordinator();
        reader = recorder.person("reader");
    }

    void store() {
        stepsTakenBack();
        reader.post("/me/notices/read").expect(200);
        anOfferAndALineThatEnd();
        shiftsOfToday();
        reader.post("/me/password", Map.of("currentPassword", Recorder.PASSWORD, "newPassword", "a newer password"))
                .expect(204);
        reader.patch("/me", Map.of("language", "de")).expect(200);
        recorder.ask(reader, "/me/notices");
    }

    static void goOnWorking(Reopened data) {
        Client reader = data.as("reader");
        reader.post("/me/notices/read").expect(200);
        assertThat(reader.all("/me/notices"))
                .isNotEmpty()
                .allMatch(notice -> notice.get("read").asBoolean());
    }

    private void stepsTakenBack() {
        long job = employer.job(1);
        long place = reader.signUp(job).expect(201).id();
        Stream.of("admit", "undo", "reject", "undo")
                .forEach(move -> coordinator.move(place, move).expect(200));
        coordinator
                .post(
                        "/jobs/" + job + "/messages",
                        Map.of("subject", "North gate", "text", "The south gate is shut.\n北门"))
                .expect(202);

        long full = employer.job(1);
        employer.worker().signUp(full).expect(201);
        long inLine = reader.joinWaitlist(full).expect(201).id();
        Stream.of("cancel", "undo")
                .forEach(move -> coordinator.move(inLine, move).expect(200));
    }

    private void anOfferAndALineThatEnd() {
        long job = employer.job(1);
        long place = employer.worker().signUp(job).expect(201).id();
        Client last = recorder.person("last in line");
        reader.joinWaitlist(job).expect(201);
        last.joinWaitlist(job).expect(201);
        coordinator.move(place, "cancel").expect(200);
        coordinator
                .patch("/jobs/" + job, Map.of("closesAt", recorder.now().plusSeconds(2)))
                .expect(200);
        awaitNotice(reader, "offer-ended");
        awaitNotice(last, "line-ended");
        recorder.ask(last, "/me/notices");
    }

    private void shiftsOfToday() {
        long running = shift(-2, 2);
        employer.atWork(running, reader.accountId());
        coordinator.post("/jobs/" + running + "/cancel").expect(200);
        reader.signUp(shift(6, 8)).expect(201);
        awaitNotice(reader, "reminder");
    }

    private long shift(int fromHour, int toHour) {
        Instant now = recorder.now().truncatedTo(ChronoUnit.MINUTES);
        return employer.job(
                1,
                "autoAdmit",
                true,
                "startsAt",
                now.plus(Duration.ofHours(fromHour)),
                "endsAt",
                now.plus(Duration.ofHours(toHour)));
    }

    private static void awaitNotice(Client person, String kind) {
        await(kind)
                .atMost(Duration.ofMinutes(2))
                .until(() -> person.all("/me/notices").stream()
                        .anyMatch(notice -> notice.get("kind").asString().equals(kind)));
    }
}
