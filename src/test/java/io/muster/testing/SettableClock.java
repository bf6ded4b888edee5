package io.muster.testing;

import jakarta.annotation.Priority;
import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.inject.Alternative;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;

/** The clock of a node that runs the tests' archive. It is the system's, until a test sets it ahead. */
@Dependent
@Alternative
@Priority(1)
public class SettableClock {
    private static volatile Duration ahead = Duration.ZERO;

    @Produces
    @Alternative
    @Singleton
    Clock clock() {
        InstantSource shifted = () -> Instant.now().plus(ahead).truncatedTo(ChronoUnit.MICROS);
        return shifted.withZone(ZoneOffset.UTC);
    }

    /**
     * Until the result is closed. Offers, reminders and jobs follow it; leases, cooldowns and the outbox go by the
     * database's clock. The sweeps of every other node go on by theirs.
     */
    public static AutoCloseable ahead(Duration by, Node... nodes) {
        NodeSharing.requireAlone();
        set(by, nodes);
        return () -> set(Duration.ZERO, nodes);
    }

    private static void set(Duration by, Node... nodes) {
        for (Node node : nodes) {
            node.runInside(() -> ahead = by);
        }
    }
}
