package io.muster.promises;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.people.account.Owner;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import java.util.List;
import java.util.Map;

/** Accounts, their tokens and calendars, and a mailed link for each purpose. */
final class AccountRecords {
    private static final String REGISTERING = "registering@example.org";
    private static final String CLAIMED = "claimed@example.org";

    private final Recorder recorder;
    private final Client admin;
    private final Employer employer;
    private final Client coordinator;
    private final List<Client> workers;

    AccountRecords(Recorder recorder, Employer employer, List<Client> workers) {
        this.recorder = recorder;
        this.employer = employer;
        this.workers = workers;
        admin = recorder.admin;
        coordinator = employer.coordinator();
    }

    void store() {
        people();
        mailedLinks();
    }

    static void goOnWorking(Reopened data) {
        Client anonymous = data.node().anonymous();
        String password = "another password";
        anonymous
                .post("/password-resets/confirm", Map.of("token", data.kept("reset link"), "password", password))
                .expect(204);
        anonymous.logIn(Recorder.addressOf("forgetful"), password);
        anonymous
                .post("/registrations/confirm", Map.of("token", data.kept("registration link"), "password", password))
                .expect(201);
        anonymous.logIn(REGISTERING, password);
        anonymous
                .post("/address-proofs/confirm", Map.of("token", data.kept("proof link"), "password", Owner.PASSWORD))
                .expect(200);
        assertThat(anonymous.logIn(CLAIMED, Owner.PASSWORD).get("/me/channels").text("emailProven"))
                .isEqualTo("true");

        data.node()
                .admin()
                .patch("/accounts/" + data.id("disabled account"), Map.of("disabled", false))
                .expect(200);
        anonymous.logIn("Worker-6@example.org", Recorder.PASSWORD);
        Client script = data.as("API token");
        data.as("worker").delete("/accounts/" + script.accountId() + "/tokens").expect(200);
        script.get("/me").expect(401);
    }

    private void people() {
        Client worker = workers.get(0);
        String account = "/accounts/" + worker.accountId();
        worker.post(account + "/tokens", Map.of("name", "unused")).expect(201);
        String script = worker.post(account + "/tokens", Map.of("name", "script"))
                .expect(201)
                .text("token");
        worker.as(worker.accountId(), script).get("/me").expect(200);
        await().until(() -> worker.all(account + "/tokens").stream().anyMatch(token -> token.hasNonNull("lastUsedAt")));
        recorder.keep("API token", script);
        String calendar = worker.post(account + "/calendar").expect(201).text("url");
        String scraper = admin.post(
                        "/accounts/" + admin.accountId() + "/tokens", Map.of("name", "scraper", "scope", "metrics"))
                .expect(201)
                .text("token");
        recorder.askInVain(recorder.keepLogin("scoped", admin.as(admin.accountId(), scraper)), "/me");
        recorder.keep("disabled account", workers.get(6).accountId());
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
        coordinator.post(invitations, Map.of("email", ShiftRecords.WORKER)).expect(202);
        admin.post("/invitations/confirm", Map.of("token", recorder.tokenMailedTo(ShiftRecords.WORKER, "invitation")))
                .expect(200);
        coordinator
                .post(invitations, Map.of("email", "invited@example.org", "name", "Invited"))
                .expect(202);
        recorder.keep("invitation", recorder.tokenMailedTo("invited@example.org", "invitation"));

        recorder.ask(
                workers.get(0),
                "/me",
                "/me/sign-ups",
                account + "/tokens",
                account + "/export",
                calendar.split("/api/v1", 2)[1]);
        recorder.ask(admin, "/administrators", "/organizations/" + employer.id() + "/coordinators");
        recorder.ask(coordinator, "/me");
    }

    private void mailedLinks() {
        Client anonymous = recorder.node.anonymous();
        String forgetful = recorder.person("forgetful").email();
        employer.joiner("Claimant of an address", CLAIMED);
        anonymous.post("/password-resets", Map.of("email", forgetful)).expect(202);
        anonymous.post("/password-resets", Map.of("email", CLAIMED)).expect(202);
        anonymous
                .post("/registrations", Map.of("email", REGISTERING, "name", "Jürgen", "language", "de"))
                .expect(202);
        recorder.keep("reset link", recorder.tokenMailedTo(forgetful, "reset-password"));
        recorder.keep("proof link", recorder.tokenMailedTo(CLAIMED, "confirm-address"));
        recorder.keep("registration link", recorder.tokenMailedTo(REGISTERING, "register"));
    }
}
