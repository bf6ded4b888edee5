package io.muster.promises;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.Reply;
import java.util.Map;
import java.util.stream.Stream;

/** Hand-overs and swaps of every sort, and in every state. */
final class HandOverRecords {

    private final Recorder recorder;
    private final Employer employer;
    private final Client coordinator;
    private final Client giver;
    private final Client taker;

    HandOverRecords(Recorder recorder) {
        this.recorder = recorder;
        employer = recorder.employer("hand-overs");
        coordinator = employer.coordinator();
        giver = recorder.person("giver");
        taker = recorder.person("taker");
    }

    void store() {
        Client waiting = recorder.person("first in line");
        long wanted = employer.job(1, "autoAdmit", true);
        long place = giver.signUp(wanted).expect(201).id();
        waiting.joinWaitlist(wanted).expect(201);
        recorder.keep("hand-over kept for the line", offer(place, Map.of()));
        recorder.keep("open hand-over", offer(place(giver, true), Map.of()));
        recorder.keep(
                "proposed swap",
                offer(place(giver, true), Map.of("forSignUpId", place(taker, true), "toWorkerId", taker.accountId())));
        recorder.keep("wish to swap", offer(place(giver, true), Map.of("swapOnly", true)));
        recorder.keep("named hand-over", offerToTaker(true));
        recorder.keep("hand-over to approve", taken(offerToTaker(false)));
        closedOnes();

        String path = employer.path();
        recorder.askAboutJob(coordinator, wanted);
        recorder.ask(coordinator, path + "/hand-overs", path + "/hand-overs?awaitingApproval=true");
        recorder.ask(coordinator, path + "/changes?limit=500");
        recorder.ask(waiting, "/jobs/" + wanted + "/hand-overs", "/me/notices");
        recorder.ask(taker, "/me/hand-overs", "/me/notices", "/me/sign-ups", recorder.secrets.get("proposed swap"));
        recorder.askForExport(giver);
    }

    static void goOnWorking(Reopened data) {
        Client giver = data.as("giver");
        Client taker = data.as("taker");
        taker.post(data.kept("hand-over kept for the line") + "/take").expect(409, "waitlist-first");
        data.as("first in line")
                .post(data.kept("hand-over kept for the line") + "/take")
                .expect(201);
        taker.post(data.kept("open hand-over") + "/take").expect(201);
        taker.post(data.kept("proposed swap") + "/take").expect(201);
        taker.post(data.kept("named hand-over") + "/decline").expect(200);
        giver.post(data.kept("wish to swap") + "/withdraw").expect(200);
        Reply approved = data.as("hand-overs coordinator")
                .post(data.kept("hand-over to approve") + "/approve")
                .expect(200);

        assertThat(taker.get("/sign-ups/" + approved.number("takenSignUpId")).text("status"))
                .isEqualTo("ADMITTED");
        assertThat(Stream.of(
                        "hand-over kept for the line",
                        "open hand-over",
                        "proposed swap",
                        "named hand-over",
                        "wish to swap"))
                .map(name -> giver.get(data.kept(name)).text("status"))
                .containsExactly("TAKEN", "TAKEN", "TAKEN", "DECLINED", "WITHDRAWN");
    }

    private void closedOnes() {
        taken(offer(place(giver, true), Map.of("forSignUpId", place(taker, true), "toWorkerId", taker.accountId())));
        coordinator
                .post(taken(offerToTaker(false)) + "/refuse", Map.of("reason", "Not trained"))
                .expect(200);
        taker.post(offerToTaker(true) + "/decline").expect(200);
        giver.post(offerToTaker(true) + "/withdraw").expect(200);
        long givenUp = place(giver, true);
        offer(givenUp, Map.of());
        giver.move(givenUp, "cancel").expect(200);
    }

    /** On a job of its own. */
    private long place(Client worker, boolean autoAdmit) {
        return worker.signUp(employer.job(1, "autoAdmit", autoAdmit))
                .expect(201)
                .id();
    }

    private String offerToTaker(boolean autoAdmit) {
        return offer(place(giver, autoAdmit), Map.of("toWorkerId", taker.accountId()));
    }

    /** Returns its path. */
    private String offer(long signUp, Map<String, Object> terms) {
        return "/hand-overs/"
                + giver.post("/sign-ups/" + signUp + "/hand-overs", terms)
                        .expect(201)
                        .id();
    }

    private String taken(String handOver) {
        taker.post(handOver + "/take").expect(201);
        return handOver;
    }
}
