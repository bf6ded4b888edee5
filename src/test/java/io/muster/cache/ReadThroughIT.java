package io.muster.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.muster.platform.Transactions;
import io.muster.testing.Alone;
import io.muster.testing.Cluster;
import io.muster.testing.Inside;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.RedisServer;
import io.muster.testing.Together;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The cache itself, on two nodes with Redis. */
@Alone
class ReadThroughIT extends OverHttp {
    private final String name = "test" + UUID.randomUUID().toString().substring(0, 8);
    private RedisServer redis;
    private Node a;
    private Node b;

    @BeforeEach
    void connect() {
        redis = RedisServer.require();
        b = Cluster.second();
        a = Cluster.first();
        Cluster.awaitRedis();
    }

    @Test
    void aThousandReadsOfAColdKeyOnTwoNodesAreOneLoad() {
        String cache = name;
        setRow("k", "v");
        hold(a);
        hold(b);
        var reads = Together.inBackground(() -> Together.times(
                2,
                node -> (node == 0 ? a : b)
                        .inside(() -> Set.copyOf(Together.times(
                                500, i -> Scripted.named(cache).cache.get("k").orElseThrow())))));
        await().during(Duration.ofMillis(700)).until(() -> loads() >= 1);
        release(a);
        release(b);

        assertThat(reads.join()).containsOnly(Set.of("v"));
        assertThat(loads()).isOne();
    }

    @Test
    void aSlowLoadThatAnInvalidationOvertookIsStoredNowhere() {
        String cache = name;
        for (Node writer : List.of(a, b)) {
            String key = "k" + writer.port();
            setRow(key, "old");
            int before = loads();
            hold(a);
            var slow = Together.inBackground(() -> read(a, key));
            await().until(() -> loads() == before + 1);

            setRow(key, "new");

            writer.runInside(() -> Inside.bean(Transactions.class)
                    .run(() -> Scripted.named(cache).cache.invalidate(key)));
            await().during(Duration.ofMillis(400)).until(() -> redisKey(key).isEmpty());
            release(a);

            assertThat(slow.join()).isEqualTo("old");
            assertThat(List.of(read(b, key), read(a, key))).containsOnly("new");
        }
    }

    @Test
    void aLoaderThatThrowsIsNotRememberedAsAbsent() {
        String cache = name;
        setRow("k", "v");
        a.runInside(() -> Scripted.named(cache).gate =
                CompletableFuture.failedFuture(new IllegalStateException("broken loader")));
        assertThatThrownBy(() -> read(a, "k")).hasMessageContaining("broken loader");

        hold(a);
        release(a);
        assertThat(List.of(read(b, "k"), read(a, "k"))).containsOnly("v");
    }

    @Test
    void aValueThatLooksLikeTheMarkerIsAValueAndAbsentIsStoredAtBothLevels() {
        setRow("real", "@@NULL@@");
        assertThat(read(a, "real")).isEqualTo("@@NULL@@");
        assertThat(read(a, "none")).isNull();
        await().until(() -> stored("none").equals("@@NULL@@") && stored("real").endsWith("\"value\":\"@@NULL@@\"}"));

        assertThat(read(b, "real")).isEqualTo("@@NULL@@");
        assertThat(Arrays.asList(read(b, "none"), read(a, "none"))).containsOnlyNulls();
        assertThat(loads()).isEqualTo(2);
    }

    @Test
    void aHotValueLivesLongerAndProbingNeverLengthensAnAbsentEntry() {
        String cache = name;
        setRow("hot", "v");
        read(a, "hot");
        read(a, "none");
        await().until(() -> stored("none").equals("@@NULL@@") && stored("hot").contains("value"));
        long absentLife = secondsLeft("none");
        assertThat(absentLife).isBetween(230L, 300L);
        assertThat(secondsLeft("hot")).isBetween(1430L, 1800L);

        a.runInside(() ->
                IntStream.range(0, 500).forEach(i -> Scripted.named(cache).cache.getAll(Set.of("hot", "none"))));

        await().until(() -> secondsLeft("hot") > 2800);
        assertThat(secondsLeft("hot")).isLessThanOrEqualTo(3600);
        assertThat(secondsLeft("none")).isLessThanOrEqualTo(absentLife);
        JsonNode statistics = admin.all("/caches").stream()
                .filter(entry -> entry.get("name").asString().equals(name))
                .findFirst()
                .orElseThrow();
        assertThat(Stream.of("/hottest/0/key", "/hottestAbsent/0/key", "/localHits", "/absentHits", "/loads", "/size")
                        .map(at -> statistics.at(at).asString()))
                .containsExactly("hot", "none", "1000", "500", "2", "2");
        assertThat(admin.get("//metrics").body())
                .contains(
                        "muster_cache_hits_total{cache=\"" + name + "\",level=\"local\"} 1000",
                        "muster_cache_loads_seconds_count{cache=\"" + name + "\"} 2");
    }

    @Test
    void whatIsReadInsideATransactionIsNotKept() {
        String cache = name;
        setRow("k", "uncommitted");
        a.runInside(() -> Inside.bean(Transactions.class)
                .call(() -> Scripted.named(cache).cache.get("k")));
        setRow("k", "v");
        assertThat(read(a, "k")).isEqualTo("v");
    }

    private void setRow(String key, String value) {
        String cache = name;
        List.of(a, b)
                .forEach(node -> node.runInside(() -> Scripted.named(cache).rows.put(key, value)));
    }

    private String read(Node node, String key) {
        String cache = name;
        return node.inside(() -> Scripted.named(cache).cache.get(key).orElse(null));
    }

    private int loads() {
        String cache = name;
        return Stream.of(a, b)
                .mapToInt(node -> node.inside(() -> Scripted.named(cache).loads.get()))
                .sum();
    }

    private void hold(Node node) {
        String cache = name;
        node.runInside(() -> Scripted.named(cache).gate = new CompletableFuture<>());
    }

    private void release(Node node) {
        String cache = name;
        node.runInside(() -> Scripted.named(cache).gate.complete(true));
    }

    private String redisKey(String key) {
        return redis.command("KEYS *:" + name + ":" + key);
    }

    private String stored(String key) {
        return redis.command("GET " + redisKey(key));
    }

    private long secondsLeft(String key) {
        return Long.parseLong(redis.command("TTL " + redisKey(key)));
    }
}
