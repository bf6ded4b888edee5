package io.muster.lock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.platform.redis.Probes;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.RedisServer;
import io.muster.testing.Slow;
import org.junit.jupiter.api.Test;

@Slow
class RedissonLockIT extends LockContract {
    @Override
    Cluster cluster() {
        return Cluster.REDISSON;
    }

    @Override
    AutoCloseable breakStore() {
        RedisServer redis = RedisServer.require();
        assertThat(redis.command("ACL SETUSER default -@scripting")).isEqualTo("OK");
        return () -> {
            redis.command("ACL SETUSER default +@scripting");
            Cluster.awaitRedis();
        };
    }

    @Override
    void loseData() throws Exception {
        RedisServer.require().stop().close();
    }

    @Test
    void theLockIsInRedisAndGoesADayAfterItsLastUse() {
        take(a).orElseThrow().close();
        RedisServer redis = RedisServer.require();
        String key = redis.command("KEYS \"*rlock:" + name + "}:last\"");
        assertThat(Long.parseLong(redis.command("TTL \"" + key + "\""))).isBetween(86_000L, 86_400L);
        assertThat(cluster().db().number("SELECT COUNT(*) FROM cluster_lock WHERE name = ?", name))
                .isZero();
    }

    @Test
    void withoutRedisNoLockIsGivenAndSignUpsGoOn() throws Exception {
        Employer employer = Employer.on(a);
        try (var stopped = RedisServer.require().stop()) {
            assertThatThrownBy(() -> take(a)).hasMessageContaining("REDIS_AWAY");
            employer.worker().signUp(employer.job(1)).expect(201);
            assertThat(a.anonymous().get("//health/ready").expect(200).body()).contains("DEGRADED");
        }
        take(a).orElseThrow().close();
    }

    @Test
    void aRedisThatHasForgottenItsScriptsStillGivesAndReleasesLocks() {
        for (int i = 0; i < 4; i++) {
            take(a).orElseThrow().close();
            assertThat(RedisServer.require().command("SCRIPT FLUSH")).isEqualTo("OK");
        }
    }

    @Test
    void aCallThatFailsAfterRedisHasAnsweredAgainRefusesNoOther() {
        assertThat(a.inside(Probes::outliveALateFailure)).isTrue();
    }
}
