package io.muster.promises;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Client;
import io.muster.testing.Employer;
import java.util.List;
import java.util.Map;

/** An organization's rules, qualifications, blocks, and places that are flagged or overridden. */
final class RuleRecords {

    private final Recorder recorder;
    private final Employer employer;
    private final Client coordinator;

    RuleRecords(Recorder recorder) {
        this.recorder = recorder;
        employer = recorder.employer("rules");
        coordinator = employer.coordinator();
    }

    void store() {
        String path = employer.path();
        employer.rules("minRestMinutes", 480);
        coordinator.put(path + "/rules", """
                {"minRestMinutes": 660, "maxMinutesPerDay": 600, "maxMinutesPerWeek": 2880, "noShowLimit": 3,
                 "noShowDays": 60, "cancelUntilMinutes": 720, "cancelContact": "Dispatch, 030 1234"}""").expect(200);
        qualifiedPlaces();
        aBlock();
        recorder.ask(coordinator, path + "/rules", path + "/rules/history", path + "/qualifications", path + "/blocks");
        recorder.ask(coordinator, path + "/members", path + "/members.csv", path + "/flagged-sign-ups");
        recorder.ask(coordinator, path + "/ending-certificates?from=2200-01-01&to=2200-12-31");
    }

    static void goOnWorking(Reopened data) {
        Employer employer = data.employer("rules");
        Client coordinator = employer.coordinator();
        // The days that an Employer chooses could be those of the workers' stored shifts.
        long job = Recorder.job(employer, 5, """
                {"startsAt": "2098-01-06T08:00:00Z", "endsAt": "2098-01-06T16:00:00Z", "requires": [%d], "minAge": 18}""".formatted(data.id("qualification")));
        data.as("qualified").signUp(job).expect(201);
        data.as("unqualified").signUp(job).expectBarredBy("qualification");
        coordinator
                .post("/sign-ups/" + data.id("flagged sign-up") + "/override", Map.of("reason", "Renewed"))
                .expect(200);
        assertThat(coordinator.all(employer.path() + "/flagged-sign-ups")).isEmpty();

        Client blocked = data.as("blocked");
        long open = employer.job(1, "startsAt", "2098-01-07T08:00:00Z", "endsAt", "2098-01-07T16:00:00Z");
        blocked.signUp(open).expectBarredBy("blocked");
        coordinator.delete(employer.path() + "/blocks/" + blocked.accountId()).expect(204);
        blocked.signUp(open).expect(201);
        employer.rules();
        assertThat(coordinator.all(employer.path() + "/rules/history")).hasSize(3);
    }

    private void qualifiedPlaces() {
        long forklift = employer.qualification("Forklift 叉车");
        long firstAid = employer.qualification("First aid");
        long job = employer.job(5, "requires", List.of(forklift, firstAid), "minAge", 18, "visibility", "members");
        Client qualified = adult("qualified");
        Client lapsed = adult("no longer qualified");
        Client unqualified = adult("unqualified");
        for (Client worker : List.of(qualified, lapsed)) {
            employer.grant(worker, forklift, "2200-06-30");
            employer.grant(worker, firstAid, null);
        }
        qualified.signUp(job).expect(201);
        recorder.keep("flagged sign-up", lapsed.signUp(job).expect(201).id());
        coordinator
                .delete(employer.pathOf(lapsed.accountId()) + "/qualifications/" + forklift)
                .expect(204);
        coordinator
                .post(
                        "/jobs/" + job + "/sign-ups",
                        Map.of("workerId", unqualified.accountId(), "override", true, "reason", "In training"))
                .expect(201);

        recorder.keep("qualification", forklift);
        String path = "/jobs/" + job;
        recorder.ask(coordinator, path, path + "/sign-ups", path + "/history");
        recorder.ask(lapsed, path + "/eligibility");
        recorder.askForExport(qualified, lapsed);
    }

    /** The blocked worker is in line, and is passed over. */
    private void aBlock() {
        long job = employer.job(1);
        Client holder = employer.worker();
        long place = holder.signUp(job).expect(201).id();
        Client blocked = recorder.person("blocked");
        blocked.joinWaitlist(job).expect(201);
        coordinator
                .put(employer.path() + "/blocks/" + blocked.accountId(), Map.of("blockedUntil", "2200-01-01"))
                .expect(204);
        holder.move(place, "cancel").expect(200);
        recorder.askAboutJob(coordinator, job);
        recorder.askForExport(blocked);
    }

    private Client adult(String name) {
        Client person = recorder.person(name);
        person.post("/join-links/confirm", Map.of("token", employer.poster())).expect(201);
        coordinator
                .patch(employer.pathOf(person.accountId()), Map.of("birthDate", "2000-02-29"))
                .expect(200);
        return person;
    }
}
