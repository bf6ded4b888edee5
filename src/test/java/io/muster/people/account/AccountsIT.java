package io.muster.people.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class AccountsIT extends OverHttp {
    private static final String PASSWORD = Owner.PASSWORD;

    @Test
    void addressesIgnoreCaseAndSurroundingSpacesButNotAccents() {
        String domain = "@" + UUID.randomUUID() + ".example";
        long plain = create("Rene" + domain).expect(201).id();
        create(" rENE" + domain + "\u00a0").expect(409, "email-taken");
        long accented = create("rené" + domain).expect(201).id();
        create("RENE\u0301" + domain).expect(409, "email-taken");

        assertThat(anonymous.logIn(" RENE" + domain, PASSWORD).accountId()).isEqualTo(plain);
        assertThat(anonymous.logIn("René" + domain, PASSWORD).accountId()).isEqualTo(accented);
        assertThat(admin.all("/accounts?email=rene" + domain))
                .extracting(found -> found.get("email").asString())
                .containsExactly("Rene" + domain);
    }

    @Test
    void oneOfManySimultaneousAccountsGetsTheAddress() {
        Map<String, String> account = Map.of("email", Employer.newAddress(), "name", "Ann");
        assertThat(Reply.tally(Together.times(10, i -> admin.post("/accounts", account))))
                .isEqualTo(Map.of("201", 1L, "email-taken", 9L));
    }

    @Test
    void aWrongPasswordAnUnknownAddressAndNoPasswordLookAlike() {
        Client client = anonymous.fromElsewhere();
        String wrong = client.tryLogIn(newOwner(), "wrong")
                .expect(401, "invalid-credentials")
                .body();
        assertThat(client.tryLogIn(Employer.newAddress(), PASSWORD).body()).isEqualTo(wrong);
        assertThat(client.tryLogIn(coordinator.get("/me").text("email"), "").body())
                .isEqualTo(wrong);
    }

    @Test
    void aStrangerIsSlowedDownAndTheOwnerIsNot() {
        String owner = newOwner();
        Client stranger = anonymous.fromElsewhere();

        Map<String, Long> guesses = Reply.tally(Together.times(40, i -> stranger.tryLogIn(owner, "guess " + i)));

        // Guesses that are being hashed when the limit is reached still count, one for each core.
        assertThat(guesses.get("invalid-credentials")).isBetween(10L, 18L);
        stranger.tryLogIn(owner.toUpperCase(Locale.ROOT), PASSWORD).expect(429, "too-many-requests");
        anonymous.fromElsewhere().tryLogIn(owner, PASSWORD).expect(201);
        stranger.tryLogIn(newOwner(), PASSWORD).expect(201);
    }

    @Test
    void aRevokedTokenStopsWorking() {
        Client login = anonymous.logIn(newOwner(), PASSWORD);
        String tokens = "/accounts/" + login.accountId() + "/tokens";
        Reply created = login.post(tokens, Map.of("name", "payroll")).expect(201);
        Client script = anonymous.as(login.accountId(), created.text("token"));
        assertThat(script.get(tokens).expect(200).body())
                .contains("payroll", "LOGIN")
                .doesNotContain(created.text("token"));

        coordinator
                .delete("/accounts/" + coordinator.accountId() + "/tokens/" + created.id())
                .expect(404, "not-found");
        login.delete(tokens + "/" + created.id()).expect(204);
        script.get("/me").expect(401, "unauthorized");

        login.delete("/tokens/current").expect(204);
        assertThat(login.get("/me").expect(401, "unauthorized").header("WWW-Authenticate"))
                .isEqualTo("Bearer");
    }

    @Test
    void tokensThatAreLookedUpTogetherEachKeepTheirOwnRights() {
        List<Client> workers = employer.workers(40);

        List<Reply> replies =
                Together.times(80, i -> (i < 40 ? workers.get(i) : anonymous.as(0, "made-up-" + i)).get("/me"));

        assertThat(replies.subList(0, 40))
                .extracting(Reply::id)
                .isEqualTo(workers.stream().map(Client::accountId).toList());
        assertThat(replies.subList(40, 80)).extracting(Reply::status).containsOnly(401);
    }

    @Test
    void aLoginExpires() {
        Database database = Cluster.database();
        Client login = anonymous.logIn(newOwner(), PASSWORD);
        database.update(
                "UPDATE access_token SET expires_at = NOW() - INTERVAL 1 SECOND WHERE account_id = ?",
                login.accountId());
        await().until(() -> login.get("/me").status() == 401);
    }

    @Test
    void passwordsAndTokensAreStoredOnlyAsHashes() {
        Database database = Cluster.database();
        String owner = newOwner();
        String token = anonymous.tryLogIn(owner, PASSWORD).text("token");
        assertThat(database.column("SELECT password_hash FROM account WHERE email = ?", owner))
                .singleElement()
                .asString()
                .startsWith("$argon2id$v=19$m=19456,t=2,p=1$");
        assertThat(database.number("SELECT COUNT(*) FROM access_token WHERE token_hash = SHA2(?, 256)", token))
                .isOne();
        assertThat(Cluster.first().log()).doesNotContain(token, PASSWORD);
    }

    @Test
    @Alone
    void rightsAreGivenAndTakenAway() {
        Client deputy = employer.worker();
        String appointment = "/organizations/" + employer.id() + "/coordinators/" + deputy.accountId();
        deputy.post("/jobs", employer.draft(1)).expect(403, "forbidden");
        coordinator.put(appointment).expect(204);
        coordinator.put(appointment).expect(204);
        deputy.post("/jobs", employer.draft(1)).expect(201);
        assertThat(deputy.all("/organizations/" + employer.id() + "/coordinators?limit=1"))
                .hasSize(2);
        coordinator.delete(appointment).expect(204);
        deputy.post("/jobs", employer.draft(1)).expect(403, "forbidden");

        admin.put("/administrators/" + deputy.accountId()).expect(204);
        deputy.get("/accounts").expect(200);
        admin.delete("/administrators/" + deputy.accountId()).expect(204);
        deputy.get("/accounts").expect(403, "forbidden");
        admin.delete("/administrators/" + admin.accountId()).expect(409, "last-administrator");
    }

    @Test
    void accountsAreReadInABatch() {
        Client worker = employer.worker();
        String both = "/accounts?ids=" + worker.accountId() + "," + coordinator.accountId();
        assertThat(admin.all(both + ",0&limit=1"))
                .extracting(account -> account.get("id").asLong())
                .containsExactly(coordinator.accountId(), worker.accountId());
        assertThat(worker.all("/accounts?ids=" + worker.accountId())).hasSize(1);
        worker.get(both).expect(403, "forbidden");
    }

    private String newOwner() {
        return Owner.on(Cluster.first()).email();
    }

    private Reply create(String email) {
        return admin.post("/accounts", Map.of("email", email, "name", "Ann", "password", PASSWORD));
    }
}
