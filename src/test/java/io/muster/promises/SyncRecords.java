package io.muster.promises;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Client;
import io.muster.testing.Employer;
import java.util.Map;

/** Another system's token, its keys for jobs and members, and its place in the feed of changes. */
final class SyncRecords {
    private static final String JOB = "/jobs/by-external-id/order-17";
    private static final String MEMBER = "/members/by-external-id/4711";
    private static final String ERASED = "/members/by-external-id/4712";
    private static final String ORDER = """
            {"title": "Warehouse packing", "capacity": 30, "timeZone": "Europe/Berlin",
             "startsAt": "2099-03-04T08:00:00+01:00", "endsAt": "2099-03-04T16:00:00+01:00"}""";
    private static final Map<String, String> ANN = Map.of("name", "Ann Example", "phone", "+49 151 23456789");
    private static final Map<String, String> GONE = Map.of("name", "Gone", "email", "gone@example.org");

    private final Recorder recorder;
    private final Employer employer;
    private final Client coordinator;

    SyncRecords(Recorder recorder) {
        this.recorder = recorder;
        employer = recorder.employer("sync");
        coordinator = employer.coordinator();
    }

    void store() {
        String path = employer.path();
        String token = coordinator
                .post(
                        "/accounts/" + coordinator.accountId() + "/tokens",
                        Map.of("name", "ERP", "scope", "organization:" + employer.id()))
                .expect(201)
                .text("token");
        Client erp = recorder.keepLogin("organization token", coordinator.as(coordinator.accountId(), token));
        long job = erp.put(path + JOB, ORDER).expect(201).id();
        long member = erp.put(path + MEMBER, ANN).expect(201).number("accountId");
        // The changes so far get their places in the feed. The later ones are stored without.
        String cursor = erp.get(path + "/changes").expect(200).text("next");

        erp.post("/jobs/" + job + "/sign-ups", Map.of("workerId", member)).expect(201);
        long erased = erp.put(path + ERASED, GONE).expect(201).number("accountId");
        recorder.admin
                .post("/accounts/" + erased + "/anonymise", Map.of("email", "gone@example.org"))
                .expect(204);
        erp.delete("/jobs/" + employer.job(1)).expect(204);

        recorder.keep("cursor", cursor);
        recorder.ask(erp, path + JOB, path + MEMBER, path + "/changes", path + "/changes?cursor=" + cursor);
        recorder.askInVain(erp, "/organizations/" + recorder.secrets.get("organization") + "/members");
    }

    static void goOnWorking(Reopened data) {
        String path = data.kept("sync organization");
        Client erp = data.node().anonymous().as(0, data.kept("organization token"));
        String end = erp.get(path + "/changes?cursor=" + data.kept("cursor"))
                .expect(200)
                .text("next");

        erp.put(path + JOB, ORDER.replace("30", "31")).expect(200);
        erp.put(path + MEMBER, ANN).expect(200);
        erp.put(path + ERASED, GONE).expect(409, "member-left");

        assertThat(erp.get(path + "/changes?cursor=" + end).expect(200).json().get("items"))
                .extracting(change -> change.get("type").asString())
                .containsExactly("job.updated");
    }
}
