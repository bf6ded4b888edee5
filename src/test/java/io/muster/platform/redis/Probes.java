package io.muster.platform.redis;

import io.muster.platform.Refusal;
import io.muster.testing.Inside;
import java.util.stream.IntStream;
import org.redisson.client.RedisTimeoutException;

/** For use inside a node. */
public final class Probes {
    private static final int POOL = 32;

    private Probes() {}

    /** Outlasts a probe that was sent during an outage, and goes through every pooled connection. */
    public static boolean allSucceed() {
        return IntStream.range(0, POOL)
                .allMatch(i -> Inside.bean(Redis.class).probe().isEmpty());
    }

    /** Whether Redis still counts as up after a call that began before a good probe, and failed after it. */
    public static boolean outliveALateFailure() {
        Redis redis = Inside.bean(Redis.class);
        try {
            return redis.call(client -> {
                redis.probe();
                throw new RedisTimeoutException("cut off by a restart");
            });
        } catch (Refusal refused) {
            return redis.up();
        }
    }
}
