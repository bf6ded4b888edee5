package io.muster.platform.redis;

import io.muster.testing.Inside;
import java.util.stream.IntStream;

/** For use inside a node. */
public final class Probes {
    private static final int POOL = 32;

    private Probes() {}

    /** Outlasts a probe that was sent during an outage, and goes through every pooled connection. */
    public static boolean allSucceed() {
        return IntStream.range(0, POOL)
                .allMatch(i -> Inside.bean(Redis.class).probe().isEmpty());
    }
}
