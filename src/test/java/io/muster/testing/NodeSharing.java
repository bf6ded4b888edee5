package io.muster.testing;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.function.Supplier;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Runs each test on the shared nodes in its class's turn, and checks the invariants of places and of pay after it. */
final class NodeSharing implements BeforeAllCallback, BeforeEachCallback, AfterEachCallback, AfterAllCallback {
    /** Arquillian runs a test's extensions once more inside the server. */
    private static final boolean INSIDE_THE_SERVER = Boolean.getBoolean("muster.console");

    private static final int SIDE_BY_SIDE =
            Integer.getInteger("sideBySide", Math.min(4, Runtime.getRuntime().availableProcessors() + 1));
    private static final TurnQueue QUEUE = new TurnQueue(SIDE_BY_SIDE);
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** A class has one thread, and keeps its turn from one test to the next. */
    private static final ThreadLocal<TurnQueue.Turn> TURN = new ThreadLocal<>();

    /** The times in JUnit's reports include the wait for a turn. */
    private static final Supplier<Path> TIMES =
            Suppliers.memoize(() -> Machine.folder("times").resolve("tests.txt"));

    private Instant began;

    /** For helpers that would disturb the tests beside this one. */
    static void requireAlone() {
        assertThat(TURN.get() == null || TURN.get().alone())
                .as("a test that disturbs the shared nodes is marked @Alone")
                .isTrue();
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        if (!INSIDE_THE_SERVER) {
            RunScriptContainer.archive();
        }
    }

    @Override
    public void beforeEach(ExtensionContext context) throws InterruptedException {
        if (INSIDE_THE_SERVER) {
            return;
        }
        Class<?> type = context.getRequiredTestClass();
        var turn = new TurnQueue.Turn(
                type.getName(),
                type.isAnnotationPresent(Alone.class)
                        || context.getRequiredTestMethod().isAnnotationPresent(Alone.class));
        if (!turn.equals(TURN.get())) {
            endTurn();
            TURN.set(turn);
            QUEUE.join(turn);
            try {
                Cluster.start();
            } finally {
                QUEUE.await(turn);
            }
            // Tests that share the processors wait that much longer for a condition.
            Awaitility.setDefaultTimeout(PATIENCE.multipliedBy(turn.alone() ? 1 : SIDE_BY_SIDE));
        }
        began = Instant.now();
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        if (INSIDE_THE_SERVER || began == null) {
            return;
        }
        Cluster.first().assertPlacesAddUp();
        Cluster.first().assertPayAddsUp();
        String line = String.format(
                Locale.ROOT,
                "%s %6.1f s %s %s#%s%n",
                began,
                Duration.between(began, Instant.now()).toMillis() / 1000.0,
                TURN.get().alone() ? "alone" : "beside",
                context.getRequiredTestClass().getSimpleName(),
                context.getRequiredTestMethod().getName());
        Files.writeString(TIMES.get(), line, CREATE, APPEND);
    }

    @Override
    public void afterAll(ExtensionContext context) {
        endTurn();
    }

    private static void endTurn() {
        if (TURN.get() != null) {
            QUEUE.leave(TURN.get());
            TURN.remove();
        }
    }
}
