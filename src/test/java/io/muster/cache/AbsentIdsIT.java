package io.muster.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.staffing.job.JobReader;
import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Inside;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.RedisServer;
import io.muster.testing.Reply;
import io.muster.testing.Slow;
import io.muster.testing.Together;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On the Redisson cluster, whose limit on absent ids is off. */
@Alone
@Slow
class AbsentIdsIT extends OverHttp {
    private Node node;
    private Database database;
    private Employer there;

    @BeforeEach
    void connect() {
        node = Cluster.REDISSON.one();
        database = Cluster.REDISSON.db();
        there = Employer.on(node);
        Cluster.awaitRedis();
    }

    @ParameterizedTest
    @ValueSource(longs = {5_000, 999_999_999_999L})
    void tenThousandReadsOfOneAbsentIdCostAtMostTwoQueries(long aboveTheHighest) {
        String path = "/jobs/" + (there.job(1) + aboveTheHighest);
        long before = database.readsOf("job");

        Together.times(
                8,
                thread -> IntStream.range(0, 1250)
                        .mapToObj(i -> node.anonymous().get(path).expect(404))
                        .toList()
                        .size());

        assertThat(database.readsOf("job") - before).isBetween(1L, 2L);
    }

    @Test
    void aMillionAbsentIdsLeaveHeapAndRedisBounded() {
        long first = there.job(1) + 10_000;
        long keysBefore = Long.parseLong(RedisServer.require().command("DBSIZE"));
        long heapBefore = node.inside(AbsentIdsIT::heapInUse);

        node.runInside(() -> LongStream.range(0, 2000)
                .forEach(batch -> assertThat(Inside.bean(JobReader.class)
                                .get(LongStream.range(0, 500)
                                        .map(i -> first + batch * 500 + i)
                                        .boxed()
                                        .collect(Collectors.toSet())))
                        .isEmpty()));

        assertThat(node.inside(AbsentIdsIT::heapInUse) - heapBefore).isLessThan(24L << 20);
        await().until(() -> Long.parseLong(RedisServer.require().command("DBSIZE")) - keysBefore <= 20_000);
        assertThat(statistic("size")).isLessThan(45_000);
        assertThat(statistic("rangeRejections")).isGreaterThan(900_000);
    }

    @Test
    void aColdBatchIsOneReadOfRedisAndOneQuery() {
        List<Long> jobs = Stream.generate(() -> there.job(1)).limit(20).toList();
        String batch = "/jobs?ids=" + jobs.stream().map(String::valueOf).collect(Collectors.joining(",")) + ","
                + (jobs.get(19) + 7000);
        node.anonymous().get("/jobs/" + Long.MAX_VALUE).expect(404);
        Cluster.awaitRedis();
        RedisServer redis = RedisServer.require();
        redis.command("CONFIG SET slowlog-log-slower-than 0 slowlog-max-len 10000");
        redis.command("SLOWLOG RESET");
        long before = database.readsOf("job");

        assertThat(node.anonymous().all(batch)).hasSize(20);

        assertThat(database.readsOf("job") - before).isOne();
        // The log has each script call once, and the read is the only one that names the state before an entry.
        assertThat(Pattern.compile(":state\\n\\S+:job:")
                        .matcher(redis.command("SLOWLOG GET -1"))
                        .results())
                .hasSize(1);
        redis.command("CONFIG SET slowlog-log-slower-than 10000");
    }

    @Test
    void theBloomFilterTurnsGapsAwayAndNeverHidesARow() {
        List<Long> jobs = new ArrayList<>(List.of(there.job(1)));
        long gap = jobs.get(0) + 1;
        database.update("ALTER TABLE job AUTO_INCREMENT = " + (gap + 400));
        jobs.add(there.job(1));
        long upTo = jobs.get(1);
        node.runInside(() -> ((AbsentIdFilter) Inside.bean(Caches.class).named("job").screen).build(upTo));
        long rejected = statistic("bloomRejections");

        assertThat(node.anonymous()
                        .all("/jobs?ids="
                                + LongStream.range(gap, gap + 400)
                                        .mapToObj(String::valueOf)
                                        .collect(Collectors.joining(","))))
                .isEmpty();
        assertThat(statistic("bloomRejections") - rejected).isGreaterThan(380);

        jobs.add(there.job(1));
        assertAllFoundCold(jobs, "stale");
        var rebuilding = Together.inBackground(() -> node.inside(() -> {
            IntStream.range(0, 200)
                    .forEach(i -> ((AbsentIdFilter) Inside.bean(Caches.class).named("job").screen).build(upTo));
            return true;
        }));
        while (!rebuilding.isDone()) {
            assertAllFoundCold(jobs, "being rebuilt");
        }
        assertThat(rebuilding).isCompletedWithValue(true);
        node.admin().delete("/caches").expect(204);
        assertAllFoundCold(jobs, "lost");
    }

    @Test
    void aCrawlerIsSlowedDownAndACrowdAtTheSameAddressIsNot() {
        long job = employer.job(30);
        String address = anonymous.fromElsewhere().headers().get("X-Forwarded-For");
        Client crawler = anonymous.with("X-Forwarded-For", address);
        List<Client> crowd = employer.workers(40);
        Together.times(
                10,
                thread -> IntStream.range(0, 40)
                        .mapToObj(i -> crawler.get("/jobs/" + job).expect(200))
                        .toList());

        List<Reply> walk = LongStream.range(0, 500)
                .mapToObj(i -> crawler.get("/jobs/" + (job + 20_000 + i)))
                .toList();

        assertThat(walk.subList(0, 300)).extracting(Reply::status).containsOnly(404);
        walk.stream()
                .filter(reply -> reply.status() != 404)
                .findFirst()
                .orElseThrow()
                .expect(429, "too-many-requests");
        assertThat(Reply.tally(Together.times(
                        40, i -> crowd.get(i).with("X-Forwarded-For", address).signUp(job))))
                .isEqualTo(Map.of("201", 30L, "job-full", 10L));
        anonymous.fromElsewhere().get("/jobs/" + (job + 20_000)).expect(404, "not-found");

        Client batches = anonymous.fromElsewhere();
        String absent = "/jobs?ids="
                + LongStream.range(0, 400).mapToObj(i -> String.valueOf(-i)).collect(Collectors.joining(","));
        assertThat(Stream.generate(() -> batches.get(absent).status()).limit(4))
                .startsWith(200)
                .contains(429);
    }

    private void assertAllFoundCold(List<Long> jobs, String filter) {
        for (long job : jobs) {
            node.admin().delete("/caches/job/" + job).expect(204);
            assertThat(node.anonymous().get("/jobs/" + job).status())
                    .as("with a filter that is %s", filter)
                    .isEqualTo(200);
        }
    }

    private long statistic(String field) {
        return node.admin().all("/caches").stream()
                .filter(cache -> cache.get("name").asString().equals("job"))
                .findFirst()
                .orElseThrow()
                .get(field)
                .asLong();
    }

    private static long heapInUse() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
