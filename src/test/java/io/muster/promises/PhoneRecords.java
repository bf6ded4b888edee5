package io.muster.promises;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.people.account.Owner;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.Reply;
import io.muster.testing.SmsProviders;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Claimed and proven numbers, a code, and SMS that were sent, have failed and still wait. */
final class PhoneRecords {
    private static final String CLAIMED = "+8613800138010";
    private static final String UNREACHED = "+8613800138013";

    private final Recorder recorder;
    private final Employer employer;
    private final Client coordinator;

    PhoneRecords(Recorder recorder) {
        this.recorder = recorder;
        employer = recorder.employer("phones");
        coordinator = employer.coordinator();
    }

    void store() {
        Client admin = recorder.admin;
        SmsProviders.storeKey(admin);
        employer.joiner("Claimant of a number", CLAIMED);
        recorder.node.anonymous().post("/phone-codes", Map.of("phone", CLAIMED)).expect(202);
        recorder.keep("phone code", SmsProviders.awaitCode(CLAIMED, 1));

        Client loser = recorder.keepLogin("loser of a number", employer.joiner("Mistaken", "+8613800138011"));
        Client owner = admitted("+8613800138011");
        awaitSms("SENT", "+8613800138011");
        owner.patch("/me/channels", Map.of("byMail", false, "bySms", false)).expect(200);

        // The provider goes on refusing for as long as the recording runs.
        SmsProviders.refuse("+8613800138012", 400, "{\"code\":21211,\"status\":400}");
        admitted("+8613800138012");
        awaitSms("FAILED", "+8613800138012");
        SmsProviders.refuse(UNREACHED, 429, "{\"code\":20429,\"status\":429}");
        admitted(UNREACHED);
        String waiting = "/sms/" + awaitSms("PENDING", UNREACHED).get("id");

        recorder.keep("waiting SMS", waiting);
        recorder.ask(admin, "/sms", waiting);
        recorder.ask(recorder.keepLogin("owner of a number", owner), "/me", "/me/channels");
        recorder.askForExport(loser);
    }

    static void goOnWorking(Reopened data) {
        Client admin = data.node().admin();
        int before = SmsProviders.inbox(UNREACHED).size();
        String text = admin.get(data.kept("waiting SMS")).text("text");
        admin.post(data.kept("waiting SMS") + "/retry").expect(200);
        assertThat(await().until(() -> SmsProviders.inbox(UNREACHED), all -> all.size() > before))
                .last()
                .isEqualTo(text);

        Client anonymous = data.node().anonymous();
        Reply proven = anonymous
                .post(
                        "/phone-codes/confirm",
                        Map.of("phone", CLAIMED, "code", data.kept("phone code"), "password", Owner.PASSWORD))
                .expect(201);
        assertThat(anonymous.as(0, proven.text("token")).get("/me/channels").text("phoneProven"))
                .isEqualTo("true");
    }

    /** Somebody with a proven number, who is told of a place. */
    private Client admitted(String number) {
        recorder.admin
                .post(
                        "/accounts",
                        Map.of("phone", number, "name", "张三", "language", "zh-CN", "password", Recorder.PASSWORD))
                .expect(201);
        Client worker = recorder.admin.logIn(number, Recorder.PASSWORD);
        coordinator
                .move(worker.signUp(employer.job(1)).expect(201).id(), "admit")
                .expect(200);
        return worker;
    }

    /** Once it has been tried. */
    private JsonNode awaitSms(String state, String number) {
        String path = "/sms?state=" + state + "&recipient=" + number.replace("+", "%2B");
        return await().until(
                        () -> recorder.admin.all(path),
                        all -> !all.isEmpty()
                                && (state.equals("SENT") || all.get(0).hasNonNull("lastError")))
                .get(0);
    }
}
