package io.muster.delivery.partner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.lock.ClusterLock;
import io.muster.lock.LeaseTerms;
import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.Inside;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Slow;
import io.muster.testing.Together;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One login for the whole cluster, on two nodes, with each lock. */
@Alone
class SharedCredentialsIT extends OverHttp {
    private final String name = "pay-" + UUID.randomUUID();
    private final String path = "/credentials/" + name;
    private Cluster cluster;
    private FakePartner partner;
    private List<Client> nodes;

    @AfterEach
    void stopThePartner() {
        Optional.ofNullable(partner).ifPresent(FakePartner::close);
    }

    @ParameterizedTest
    @MethodSource(Cluster.IN_THIS_RUN)
    void hundredCallersWithAnExpiredTokenCauseOneLogin(Cluster on) {
        create(on);
        assertThat(token(0).text("accessToken")).isEqualTo("access-1");
        expire();

        assertThat(rushWhileThePartnerIsSlow(2))
                .extracting(reply -> reply.expect(200).text("accessToken"))
                .hasSize(100)
                .containsOnly("access-2");
        assertThat(logins()).isEqualTo(2);
    }

    @ParameterizedTest
    @MethodSource(Cluster.IN_THIS_RUN)
    void aPartnersFailureIsSharedBacksOffAndIsShown(Cluster on) {
        create(on, "clientSecret", "wrong");

        rushWhileThePartnerIsSlow(1)
                .forEach(reply -> assertThat(reply.expect(503, "partner-failed").text("detail"))
                        .contains("401 invalid_client"));

        assertThat(logins()).isOne();
        assertThat(Stream.of("state", "failures", "lastError").map(nodes.get(1).get(path)::text))
                .containsExactly("FAILING", "1", "the partner answered 401 invalid_client");
        await().until(() -> token(0).status() == 503 && logins() == 2);
        assertThat(token(1).header("Retry-After")).isIn("3", "4", "5");
    }

    @ParameterizedTest
    @MethodSource(Cluster.IN_THIS_RUN)
    @Slow
    void whenTheRefreshingNodeDiesAnotherTakesOver(Cluster on) {
        create(on);
        partner.gate = new CompletableFuture<>();
        var doomed = Together.inBackground(() -> token(1));
        await().until(() -> logins() == 1);
        var survivor = Together.inBackground(() -> token(0));

        cluster.two().kill();
        partner.gate.complete(true);

        assertThat(doomed).failsWithin(Duration.ofSeconds(30));
        assertThat(partner.validTokens).contains(survivor.join().expect(200).text("accessToken"));
        assertThat(logins()).isEqualTo(2);
    }

    @ParameterizedTest
    @MethodSource(Cluster.IN_THIS_RUN)
    void aRotatedRefreshTokenIsStoredBeforeAnyoneGetsTheAccessToken(Cluster on) throws Exception {
        create(on, "grant", "refresh_token", "refreshToken", "refresh-0");
        CompletableFuture<Reply> first;
        try (var failing = cluster.db().before("UPDATE", "credential", "NEW.name = '" + name + "'", Database.FAIL)) {
            first = Together.inBackground(() -> token(0));
            await().during(Duration.ofMillis(500)).until(() -> partner.validTokens.size() == 1 && !first.isDone());
        }
        assertThat(first.join().expect(200).text("accessToken")).isEqualTo("access-1");

        for (int rotation = 2; rotation <= 4; rotation++) {
            expire();
            assertThat(Together.times(20, i -> token(i % 2).expect(200).text("accessToken")))
                    .containsOnly("access-" + rotation);
        }
    }

    @ParameterizedTest
    @MethodSource(Cluster.IN_THIS_RUN)
    void aHolderThatLostItsLeaseCannotOverwriteTheNextOnesToken(Cluster on) {
        create(on);
        Function<FakePartner.Received, FakePartner.Answer> normal = partner.routes.get("/token");
        var late = new CompletableFuture<FakePartner.Answer>();
        partner.routes.put("/token", request -> late.join());
        var stale = Together.inBackground(() -> token(1));
        await().until(() -> logins() == 1);
        partner.routes.put("/token", normal);

        nodes.get(0).delete("/locks/credential:" + name).expect(204);
        assertThat(token(0).expect(200).text("accessToken")).isEqualTo("access-1");
        late.complete(new FakePartner.Answer(200, "{\"access_token\": \"stale\"}"));

        stale.join().expect(503, "busy");
        assertThat(token(1).text("accessToken")).isEqualTo("access-1");
    }

    @ParameterizedTest
    @MethodSource(Cluster.IN_THIS_RUN)
    void aFreshTokenIsServedWithoutTheLock(Cluster on) {
        create(on);
        token(0).expect(200);
        String lock = "credential:" + name;
        cluster.one()
                .runInside(() -> assertThat(Inside.bean(ClusterLock.class)
                                .tryAcquire(lock, new LeaseTerms.Fixed(Duration.ofMinutes(1))))
                        .isPresent());
        token(1).expect(200);
    }

    private void create(Cluster on, Object... changes) {
        cluster = on;
        nodes = List.of(on.one().admin(), on.one().admin().on(on.two()));
        partner = new FakePartner(nodes.get(0));
        nodes.get(0).put(path, partner.login(changes)).expect(201);
    }

    private List<Reply> rushWhileThePartnerIsSlow(int expectedLogins) {
        partner.gate = new CompletableFuture<>();
        var rush = Together.inBackground(() -> Together.times(100, i -> token(i % 2)));
        await().during(Duration.ofMillis(700)).until(() -> logins() >= expectedLogins);
        partner.gate.complete(true);
        return rush.join();
    }

    private Reply token(int node) {
        return nodes.get(node).get(path + "/token");
    }

    private int logins() {
        return partner.requestsTo("/token").size();
    }

    private void expire() {
        cluster.db().update("UPDATE credential SET fresh_until = NOW(), expires_at = NOW() WHERE name = ?", name);
    }
}
