package io.muster.promises;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.staffing.allocation.ballot.Ballot;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import java.util.List;
import java.util.Map;

/** Ballots that were drawn, with every outcome, and one that awaits its draw. */
final class BallotRecords {
    private static final List<String> ENTRANTS = List.of("first entrant", "second entrant", "third entrant");

    private final Recorder recorder;
    private final Employer employer;
    private final Client coordinator;

    BallotRecords(Recorder recorder) {
        this.recorder = recorder;
        employer = recorder.employer("ballots");
        coordinator = employer.coordinator();
    }

    void store() {
        List<Client> entrants = ENTRANTS.stream().map(recorder::person).toList();
        draw(entered(1, entrants));
        recorder.keep("undrawn ballot", entered(2, entrants));

        Client barred = employer.worker();
        long job = entered(2, List.of(entrants.get(0), barred));
        coordinator
                .put(employer.path() + "/blocks/" + barred.accountId(), Map.of("blockedUntil", "2200-01-01"))
                .expect(204);
        draw(job);
        entrants.forEach(entrant -> recorder.ask(entrant, "/me/notices", "/me/sign-ups"));
    }

    /** By the clock of the recording, the stored entries came after any draw of today. So they stand behind the new ones. */
    static void goOnWorking(Reopened data) {
        Employer employer = data.employer("ballots");
        var ballot = new Ballot(employer, data.id("undrawn ballot"));
        String job = "/jobs/" + ballot.jobId();
        String seedHash = employer.coordinator().get(job).text("seedHash");
        List<Long> newcomers = employer.workers(3).stream()
                .map(worker -> worker.signUp(ballot.jobId()).expect(201).number("workerId"))
                .toList();

        List<Long> order = ballot.drawSoon().orderOf(newcomers);

        assertThat(employer.coordinator().get(job).text("seedHash")).isEqualTo(seedHash);
        assertThat(employer.coordinator().all(job + "/ballot"))
                .extracting(entry -> entry.get("workerId").asLong())
                .containsExactlyElementsOf(order);
        assertThat(ballot.standing().subList(3, 6))
                .containsExactlyElementsOf(
                        ENTRANTS.stream().map(name -> data.as(name).accountId()).toList());
    }

    private long entered(int capacity, List<Client> entrants) {
        long job = employer.job(capacity, "drawAt", "2099-12-01T00:00:00Z");
        entrants.forEach(entrant -> entrant.signUp(job).expect(201));
        recorder.askAboutJob(coordinator, job);
        recorder.ask(coordinator, "/jobs/" + job + "/ballot");
        return job;
    }

    private void draw(long job) {
        coordinator
                .patch("/jobs/" + job, Map.of("drawAt", recorder.now().plusSeconds(2)))
                .expect(200);
        new Ballot(employer, job).awaitDraw();
    }
}
