package io.muster.platform.security;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.EstimationProbe;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import java.time.Duration;

/** A token bucket per key, in this node's memory. The number of buckets is bounded. */
public final class RateLimit {
    private final int burst;
    private final Duration refill;
    private final RefusalCode whenUsedUp;
    private final Cache<String, Bucket> buckets;

    /** Allows {@code burst} at once, and regains them evenly over {@code refill}. A burst of 0 turns the limit off. */
    public RateLimit(int burst, Duration refill, RefusalCode whenUsedUp) {
        this.burst = burst;
        this.refill = refill;
        this.whenUsedUp = whenUsedUp;
        buckets = Caffeine.newBuilder()
                .maximumSize(100_000)
                .expireAfterAccess(refill)
                .build();
    }

    /** Refuses with 429 if the key has used up its allowance. Uses none of it. */
    public void check(String key) {
        Bucket bucket = buckets.getIfPresent(key);
        if (bucket != null) {
            EstimationProbe probe = bucket.estimateAbilityToConsume(1);
            if (!probe.canBeConsumed()) {
                throw Refusal.of(whenUsedUp).retryAfter(Duration.ofNanos(probe.getNanosToWaitForRefill()));
            }
        }
    }

    /** Uses one, or refuses with 429. */
    public void take(String key) {
        while (!charge(key)) {
            check(key);
        }
    }

    /** Uses one if there is one, and tells whether there was. */
    public boolean charge(String key) {
        return burst == 0
                || buckets.get(
                                key,
                                unused -> Bucket.builder()
                                        .addLimit(limit -> limit.capacity(burst).refillGreedy(burst, refill))
                                        .build())
                        .tryConsume(1);
    }

    public void forget(String key) {
        buckets.invalidate(key);
    }
}
