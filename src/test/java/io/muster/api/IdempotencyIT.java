package io.muster.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class IdempotencyIT extends OverHttp {
    private static final String KEY = "Idempotency-Key";

    @Test
    void theSameRequestReplaysTheAnswer() {
        Map<String, Object> draft = employer.draft(1);
        Reply first = coordinator.with(KEY, "a").post("/jobs", draft).expect(201);
        Reply again = coordinator.with(KEY, "a").post("/jobs", draft).expect(201);

        assertThat(again.body()).isEqualTo(first.body());
        assertThat(again.header("Idempotent-Replayed")).isEqualTo("true");
        assertThat(anonymous.all("/jobs?organizationId=" + employer.id())).hasSize(1);
    }

    @Test
    void anotherBodyOrRouteIsRefused() {
        Client keyed = coordinator.with(KEY, "a");
        long job = keyed.post("/jobs", employer.draft(1)).expect(201).id();
        keyed.post("/jobs", employer.draft(2)).expect(422, "idempotency-key-reused");
        keyed.signUp(job).expect(422, "idempotency-key-reused");
        coordinator.with(KEY, "A").signUp(job).expect(201);
        coordinator.with(KEY, "x".repeat(256)).signUp(job).expectInvalid(KEY);
    }

    @Test
    void keysBelongToTheirCallerAndRefusalsAreReplayedToo() {
        long job = employer.job(1);
        Client winner = employer.worker().with(KEY, "a");
        Client loser = employer.worker().with(KEY, "a");
        Reply won = winner.signUp(job).expect(201);
        loser.signUp(job).expect(409, "job-full");
        winner.with(KEY, "b").move(won.id(), "cancel").expect(200);

        winner.with(KEY, "b").move(won.id(), "cancel").expect(200);
        assertThat(winner.signUp(job).expect(201).body()).isEqualTo(won.body());
        loser.signUp(job).expect(409, "job-full");
        assertThat(employer.remaining(job)).isOne();
    }

    @Test
    @Alone
    void aRequestInFlightIsNotRunTwice() throws Exception {
        Database database = Cluster.database();
        long job = employer.job(2);
        Client worker = employer.worker().with(KEY, "a");
        CompletableFuture<Reply> first;
        try (Connection stallsTheConfirm = database.lock("account", worker.accountId())) {
            first = Together.inBackground(() -> worker.signUp(job));
            await().until(() -> database.number("SELECT COUNT(*) FROM reservation WHERE job_id = ?", job) == 1);
            worker.signUp(job).expect(409, "request-in-flight");
        }
        assertThat(first.join().expect(201).body())
                .isEqualTo(worker.signUp(job).expect(201).body());
    }

    @Test
    @Alone
    void twoNodesThatRaceOnOneKeyMakeOneChangeAndGiveOneAnswer() {
        Node second = Cluster.second();
        Client worker = employer.worker();
        for (int race = 0; race < 15; race++) {
            Map<String, Object> draft = employer.draft(2);
            long job = race(coordinator.with(KEY, "job " + race), second, client -> client.post("/jobs", draft));
            race(worker.with(KEY, "sign-up " + race), second, client -> client.signUp(job));
        }
        assertThat(anonymous.all("/jobs?organizationId=" + employer.id())).hasSize(15);
    }

    @Test
    @Alone
    void aChangeIsUndoneIfItsKeyCannotBeStored() throws Exception {
        long job = employer.job(1);
        try (var failing =
                Cluster.database().failInserts("stored_answer", "NEW.account_id = " + coordinator.accountId())) {
            coordinator.with(KEY, "a").post("/jobs", employer.draft(1)).expect(503, "unavailable");
            coordinator.with(KEY, "b").signUp(job).expect(503, "unavailable");
        }
        assertThat(anonymous.all("/jobs?organizationId=" + employer.id())).hasSize(1);
        assertThat(employer.roster(job)).isEmpty();
    }

    @Test
    void aKeyIsKeptForADay() {
        Database database = Cluster.database();
        Client keyed = coordinator.with(KEY, "a");
        Map<String, Object> draft = employer.draft(1);
        long job = keyed.post("/jobs", draft).id();
        String age = "UPDATE stored_answer SET created_at = NOW() - INTERVAL ? MINUTE WHERE account_id = ?";

        database.update(age, 24 * 60 - 1, coordinator.accountId());
        assertThat(keyed.post("/jobs", draft).id()).isEqualTo(job);
        database.update(age, 24 * 60 + 1, coordinator.accountId());
        assertThat(keyed.post("/jobs", draft).id()).isNotEqualTo(job);
    }

    @Test
    void anAnswerWithASecretIsNotStored() {
        Supplier<String> token = () -> coordinator
                .with(KEY, "a")
                .post("/accounts/" + coordinator.accountId() + "/tokens", Map.of("name", "script"))
                .expect(201)
                .text("token");
        assertThat(token.get()).isNotEqualTo(token.get());
    }

    private static long race(Client client, Node other, Function<Client, Reply> request) {
        List<Reply> replies = Together.both(() -> request.apply(client), () -> request.apply(client.on(other)));
        assertThat(replies.get(0).expect(201).body())
                .isEqualTo(replies.get(1).expect(201).body());
        return replies.get(0).id();
    }
}
