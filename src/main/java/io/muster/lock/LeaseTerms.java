package io.muster.lock;

import java.time.Duration;

/** How long a lease lasts. */
public sealed interface LeaseTerms {
    /** Nothing is held for longer, so the record of a lock that was idle for a day can be pruned. */
    Duration LONGEST = Duration.ofHours(12);

    /** After this, the lease is over whatever its holder does. */
    Duration limit();

    /** Ends after its length, also if the holder dies before. */
    record Fixed(Duration limit) implements LeaseTerms {
        public Fixed {
            check(limit);
        }
    }

    /** Lasts {@code MUSTER_LOCK_LEASE}, and is renewed every third of that while this node lives, up to the limit. */
    record Renewing(Duration limit) implements LeaseTerms {
        public Renewing {
            check(limit);
        }
    }

    private static void check(Duration limit) {
        if (limit.toMillis() < 1 || limit.compareTo(LONGEST) > 0) {
            throw new IllegalArgumentException("A lease lasts from 1 ms to 12 hours, not " + limit);
        }
    }
}
