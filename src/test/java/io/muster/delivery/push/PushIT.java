package io.muster.delivery.push;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.people.account.Owner;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.OverHttp;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PushIT extends OverHttp {
    private static final String SUBSCRIPTIONS = "/me/push-subscriptions";

    private PushService service;
    private Client worker;

    @BeforeEach
    void subscribe() {
        service = new PushService(admin);
        worker = employer.member();
        worker.post(SUBSCRIPTIONS, service.subscription()).expect(201);
    }

    @AfterEach
    void stop() {
        service.close();
    }

    @Test
    void aNoticeArrivesOnceSignedWithTheKeyThatEveryNodePublishes() {
        worker.post(SUBSCRIPTIONS, service.subscription()).expect(201);
        long job = employer.job(1, "autoAdmit", true, "title", "夜班 🌙", "description", "😀".repeat(4000));

        worker.signUp(job).expect(201);

        PushService.Message message = service.await(1);
        assertThat(List.of(message.title(), message.path(), message.urgency()))
                .containsExactly("You are in: 夜班 🌙", "/jobs/" + job + "?login=1", "high");
        assertThat(message.body()).startsWith("Your sign-up is approved");
        assertThat(message.signedBy())
                .isEqualTo(anonymous.on(Cluster.second()).get("/push-key").text("key"));
        awaitNoneWaiting(worker);
        assertThat(service.received).hasSize(1);
    }

    @Test
    void aServiceThatAsksForAPauseGetsItAndOneThatHasForgottenTheBrowserEndsTheSubscription() {
        service.answers.addAll(List.of(429, 410));

        worker.signUp(employer.job(1, "autoAdmit", true)).expect(201);

        PushService.Message first = service.await(1);
        assertThat(service.await(2).tag()).isEqualTo(first.tag());
        assertThat(service.await(2).at()).isAfter(first.at().plusSeconds(3));
        await().until(() -> worker.all(SUBSCRIPTIONS).isEmpty());
    }

    @Test
    void anOfferExpiresThereWithItsDeadline() {
        long job = employer.job(1);
        long place = employer.worker().signUp(job).expect(201).id();
        long waiting = worker.joinWaitlist(job).id();

        coordinator.move(place, "reject").expect(200);

        PushService.Message offer = service.await(1);
        assertThat(offer.title()).startsWith("A place is free");
        Instant deadline = Instant.parse(worker.get("/sign-ups/" + waiting).text("offerExpiresAt"));
        assertThat(offer.at().plusSeconds(offer.ttl())).isBetween(deadline.minusSeconds(2), deadline.plusSeconds(30));
    }

    @Test
    void aLoginThatHasRunOutStillGetsItsPushesUntilThePasswordChanges() {
        Owner owner = Owner.on(Cluster.first());
        anonymous
                .logIn(owner.email(), Owner.PASSWORD)
                .post(SUBSCRIPTIONS, service.subscription())
                .expect(201);
        Cluster.database()
                .update(
                        "UPDATE access_token SET expires_at = NOW() - INTERVAL 30 DAY WHERE account_id = ?",
                        owner.id());

        employer.walkIn(employer.job(1, "autoAdmit", true), owner.id());

        assertThat(service.await(1).title()).startsWith("You are in");
        Client later = anonymous.logIn(owner.email(), Owner.PASSWORD);
        later.post("/me/password", Map.of("currentPassword", Owner.PASSWORD, "newPassword", "another password"));
        assertThat(later.all(SUBSCRIPTIONS)).isEmpty();
    }

    @Test
    void anAddressInTheServersOwnNetworkIsRefused() {
        String beside = service.subscription().get("endpoint").toString().replace("/push/phone", "/push/../other");
        Stream.of(
                        "https://127.0.0.1/x",
                        "https://localhost/x",
                        "https://[::1]/x",
                        "https://[::ffff:127.0.0.1]/x",
                        "https://2130706433/x",
                        "http://127.0.0.1/x",
                        "file:///x",
                        "no address",
                        beside)
                .forEach(endpoint ->
                        worker.post(SUBSCRIPTIONS, service.at(endpoint)).expectInvalid("endpoint"));
        worker.post(SUBSCRIPTIONS, Map.of("endpoint", beside, "keys", Map.of("p256dh", "AAAA", "auth", "AAAA")))
                .expectInvalid("keys");

        assertThat(worker.all(SUBSCRIPTIONS)).hasSize(1);
    }

    @Test
    void aBrowserGetsNothingMoreOfALoginThatHasEndedNotEvenWhatWasWaiting() {
        Owner owner = Owner.on(Cluster.first());
        Client login = anonymous.logIn(owner.email(), Owner.PASSWORD);
        login.post(SUBSCRIPTIONS, service.subscription()).expect(201);
        assertThat(worker.all(SUBSCRIPTIONS)).as("the phone has changed hands").isEmpty();
        service.answers.addAll(Collections.nCopies(20, 429));
        login.signUp(employer.job(1, "autoAdmit", true)).expect(201);
        service.await(1);
        long tokenId = login.all(SUBSCRIPTIONS).get(0).get("tokenId").asLong();

        login.delete("/tokens/current").expect(204);
        service.answers.clear();
        int before = service.received.size();

        awaitNoneWaiting(tokenId);
        assertThat(service.received).hasSize(before);
    }

    private static void awaitNoneWaiting(Client subscriber) {
        awaitNoneWaiting(subscriber.all(SUBSCRIPTIONS).get(0).get("tokenId").asLong());
    }

    private static void awaitNoneWaiting(long tokenId) {
        await().atMost(Duration.ofSeconds(60))
                .until(() ->
                        Cluster.database().number("SELECT COUNT(*) FROM outbox WHERE recipient = ?", "login " + tokenId)
                                == 0);
    }
}
