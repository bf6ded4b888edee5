package io.muster.promises;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.staffing.allocation.crew.Friends;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.Reply;
import java.util.List;
import java.util.Map;

/** A crew that has its places, one that waits for them, and one that still gathers. */
final class CrewRecords {

    private final Recorder recorder;
    private final Employer employer;
    private final Client coordinator;

    CrewRecords(Recorder recorder) {
        this.recorder = recorder;
        employer = recorder.employer("crews");
        coordinator = employer.coordinator();
    }

    void store() {
        Client leader = recorder.person("crew leader");
        Client mate = recorder.person("crew mate");
        List<Client> both = List.of(leader, mate);
        long roomy = employer.job(3);
        Friends seated = Friends.gather(roomy, both);
        seated.signUp(false).expect(200);

        long tight = employer.job(2);
        recorder.keep(
                "place before the crew",
                employer.worker().signUp(tight).expect(201).id());
        Friends waiting = Friends.gather(tight, both);
        waiting.signUp(true).expect(200);

        Reply gathering = leader.post("/jobs/" + employer.job(4) + "/crews", Map.of("likeCrewId", seated.id()))
                .expect(201);

        recorder.keep("waiting crew", waiting.id());
        recorder.keep("gathering crew", gathering.id());
        recorder.keep("crew token", gathering.text("token"));
        recorder.askAboutJob(coordinator, roomy);
        recorder.askAboutJob(coordinator, tight);
        recorder.ask(leader, "/me/crews", seated.path(), waiting.path(), "/crews/" + gathering.id());
        recorder.askForExport(mate);
    }

    static void goOnWorking(Reopened data) {
        Client mate = data.as("crew mate");
        List<Client> both = List.of(data.as("crew leader"), mate);
        var gathering = new Friends(both, data.id("gathering crew"), data.kept("crew token"));
        mate.post("/crews/join", Map.of("token", gathering.token())).expect(200);
        gathering.signUp(false).expect(200);
        assertThat(gathering.states()).containsExactly("PENDING", "PENDING");

        data.as("crews coordinator")
                .move(data.id("place before the crew"), "cancel")
                .expect(200);
        assertThat(new Friends(both, data.id("waiting crew"), "").states()).containsExactly("PENDING", "PENDING");
    }
}
