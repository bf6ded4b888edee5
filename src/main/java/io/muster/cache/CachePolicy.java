package io.muster.cache;

import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/**
 * How long one cache keeps things, at most.
 *
 * @param shared whether entries go to Redis and are invalidated on other nodes
 * @param secretKeys whether its keys must stay out of the lists of hot keys
 */
public record CachePolicy(boolean shared, Duration value, Duration hotValue, Duration absent, boolean secretKeys) {
    public static CachePolicy configured(Settings settings) {
        return new CachePolicy(
                true,
                settings.get(Setting.CACHE_TTL),
                settings.get(Setting.CACHE_HOT_TTL),
                settings.get(Setting.CACHE_ABSENT_TTL),
                false);
    }

    public static CachePolicy shared(Duration life) {
        return new CachePolicy(true, life, life, life, false);
    }

    public static CachePolicy local(Duration life) {
        return new CachePolicy(false, life, life, life, false);
    }

    public CachePolicy withSecretKeys() {
        return new CachePolicy(shared, value, hotValue, absent, true);
    }

    /** Up to a fifth shorter, so that what was loaded together does not expire together. Never longer. */
    static Duration jitter(Duration life) {
        return life.minusNanos(ThreadLocalRandom.current().nextLong(life.toNanos() / 5 + 1));
    }
}
