package io.muster.people.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.lock.ClusterLock;
import io.muster.lock.LeaseTerms;
import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Inside;
import io.muster.testing.OverHttp;
import io.muster.testing.Smtp;
import io.muster.testing.Together;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One mail however hard it is clicked, on two nodes, with each lock. */
@Alone
class CooldownIT extends OverHttp {
    @ParameterizedTest
    @MethodSource(Cluster.IN_THIS_RUN)
    void fiftyRequestsGiveOneMailAndOneAfterTheCooldownGivesASecond(Cluster cluster) {
        List<Client> clients = clientsOf(cluster);
        String email = "Ann-" + Employer.newAddress();
        Owner ann = Owner.on(cluster.one(), "email", email);
        List<String> spellings = List.of(email, " " + email.toLowerCase(Locale.ROOT), email.toUpperCase(Locale.ROOT));

        Together.times(
                50,
                i -> clients.get(i % 2)
                        .post("/password-resets", Map.of("email", spellings.get(i % 3)))
                        .expect(202));
        cluster.awaitEmptyOutbox();
        assertThat(Smtp.inbox(email)).hasSize(1);

        age(cluster, ann, cluster.cooldown().minusSeconds(30));
        ann.forget(cluster.two());
        cluster.awaitEmptyOutbox();
        assertThat(Smtp.inbox(email)).hasSize(1);

        age(cluster, ann, Duration.ofSeconds(30));
        ann.forget(cluster.two());
        cluster.awaitEmptyOutbox();
        assertThat(Smtp.inbox(email)).extracting(Smtp.Mail::token).hasSize(2).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @MethodSource(Cluster.IN_THIS_RUN)
    void fiftyAccountsGetFiftyMails(Cluster cluster) {
        List<Client> clients = clientsOf(cluster);
        List<String> emails = Together.times(
                50,
                i -> cluster.one()
                        .admin()
                        .post("/accounts", Map.of("email", Employer.newAddress(), "name", "Ann"))
                        .text("email"));

        Together.times(
                50,
                i -> clients.get(i % 2)
                        .post("/password-resets", Map.of("email", emails.get(i)))
                        .expect(202));
        cluster.awaitEmptyOutbox();

        assertThat(emails).allSatisfy(email -> assertThat(Smtp.inbox(email)).hasSize(1));
    }

    /** Requests that pile up behind the lock are all decided at once when it comes free, which is the hardest race. */
    @ParameterizedTest
    @MethodSource(Cluster.IN_THIS_RUN)
    void theDecisionWaitsForTheAccountsLockAndTheAnswerDoesNot(Cluster cluster) {
        List<Client> clients = clientsOf(cluster);
        Owner ann = Owner.on(cluster.one());
        String lock = "password-reset:" + ann.id();
        cluster.one()
                .runInside(() -> assertThat(Inside.bean(ClusterLock.class)
                                .tryAcquire(lock, new LeaseTerms.Fixed(Duration.ofMinutes(1))))
                        .isPresent());

        Together.times(
                8,
                i -> clients.get(i % 2)
                        .post("/password-resets", Map.of("email", ann.email()))
                        .expect(202));
        await().during(Duration.ofMillis(700))
                .until(() -> Smtp.inbox(ann.email()).isEmpty());

        cluster.two().admin().delete("/locks/" + lock).expect(204);
        cluster.awaitEmptyOutbox();
        assertThat(Smtp.inbox(ann.email())).hasSize(1);
    }

    @Test
    void theCooldownTheTokenAndTheMailAreOneTransaction() throws Exception {
        Database database = Cluster.database();
        Owner ann = Owner.on(Cluster.first());
        try (var failing =
                database.failInserts("outbox", "NEW.kind = 'mail' AND NEW.recipient = '" + ann.email() + "'")) {
            ann.forget(Cluster.first());
            await().until(() ->
                    database.number("SELECT COUNT(*) FROM outbox WHERE last_error = 'failed by a test'") == 1);
            assertThat(database.number("SELECT COUNT(*) FROM mailed_link WHERE email = ?", ann.email()))
                    .isZero();
            assertThat(database.number(
                            "SELECT COUNT(*) FROM mail_cooldown WHERE name = ?", "password-reset:" + ann.id()))
                    .isZero();
        }
        Cluster.MYSQL.awaitEmptyOutbox();
        assertThat(Smtp.inbox(ann.email())).hasSize(1);
    }

    @Test
    void registrationsAndInvitationsCoolDownToo() {
        List<Client> clients = clientsOf(Cluster.MYSQL);
        String registering = Employer.newAddress();
        String invited = Employer.newAddress();

        Together.times(20, i -> {
            clients.get(i % 2)
                    .post("/registrations", Map.of("email", registering, "name", "Ann " + i))
                    .expect(202);
            return coordinator
                    .on(i % 2 == 0 ? Cluster.first() : Cluster.second())
                    .post("/organizations/" + employer.id() + "/invitations", Map.of("email", invited))
                    .expect(202);
        });
        Cluster.MYSQL.awaitEmptyOutbox();

        assertThat(List.of(registering, invited))
                .allSatisfy(email -> assertThat(Smtp.inbox(email)).hasSize(1));
    }

    private static List<Client> clientsOf(Cluster cluster) {
        return List.of(
                cluster.two().anonymous().fromElsewhere(),
                cluster.one().anonymous().fromElsewhere());
    }

    private static void age(Cluster cluster, Owner owner, Duration by) {
        assertThat(cluster.db()
                        .update(
                                "UPDATE mail_cooldown SET ends_at = ends_at - INTERVAL ? SECOND WHERE name = ?",
                                by.toSeconds(),
                                "password-reset:" + owner.id()))
                .isOne();
    }
}
