package io.muster.faults.every;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import com.google.common.util.concurrent.Uninterruptibles;
import io.muster.testing.Machine;
import io.muster.testing.Together;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;

/** Relays a node's connections to MySQL, tells a write's statements from those of the sweeps, and strikes one of them. */
final class StatementTap {
    private static final int QUERY = 3;
    private static final Duration HELD = Duration.ofMillis(150);

    /** Less than a node waits for a lock. */
    private static final Duration LATEST = Duration.ofMillis(1500);

    /** The steps since it began. {@code over} completes when the blow, if there is one, has done all its harm. A late commit waits until the write is {@code repeated}, unless the repeat waits for it. */
    record Watch(
            Step target,
            Blow blow,
            Runnable meanwhile,
            List<Step> steps,
            CompletableFuture<Boolean> over,
            CompletableFuture<Boolean> repeated) {
        synchronized Step add(String shape, boolean commits) {
            var step = new Step(
                    shape,
                    1
                            + (int) steps.stream()
                                    .filter(earlier -> earlier.shape().equals(shape))
                                    .count(),
                    commits);
            steps.add(step);
            return step;
        }
    }

    private final int port = Machine.freePort();
    private final Set<String> background = ConcurrentHashMap.newKeySet();
    private volatile Watch watch;

    @SuppressWarnings("FutureReturnValueIgnored") // a connection's failure is its client's to see
    StatementTap(int target) {
        ServerSocket listener = Machine.stopAtExit(
                Machine.unchecked(() -> new ServerSocket(port, 100, InetAddress.getLoopbackAddress())));
        Together.inBackground(() -> {
            while (true) {
                Socket node = listener.accept();
                Together.inBackground(
                        () -> new Link(node, new Socket(InetAddress.getLoopbackAddress(), target)).relay());
            }
        });
    }

    /** Without TLS, so that the statements can be read. */
    String url(String database) {
        return "jdbc:mysql://127.0.0.1:" + port + "/" + database + "?sslMode=DISABLED&allowPublicKeyRetrieval=true";
    }

    /** What the node sends while nobody asks it anything is no part of a write. */
    void learnTheBackground() {
        Watch idle = watch(null, null, null);
        Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(11));
        rest();
        idle.steps().forEach(step -> background.add(step.shape()));
    }

    Watch watch(Step target, Blow blow, Runnable meanwhile) {
        watch = new Watch(
                target,
                blow,
                meanwhile,
                new CopyOnWriteArrayList<>(),
                new CompletableFuture<>(),
                new CompletableFuture<>());
        return watch;
    }

    void rest() {
        watch = null;
    }

    /** One connection. */
    private final class Link {
        private final Socket node;
        private final Socket mySql;
        private boolean inTransaction;

        /** The write's last statement in the open transaction. */
        private String last;

        private volatile Watch losingTheAnswer;

        Link(Socket node, Socket mySql) throws IOException {
            this.node = node;
            this.mySql = mySql;
            node.setTcpNoDelay(true);
            mySql.setTcpNoDelay(true);
        }

        boolean relay() throws Exception {
            var answers = Together.inBackground(this::relayAnswers);
            try (node;
                    mySql) {
                var in = new BufferedInputStream(node.getInputStream());
                // A packet has three bytes of length, and then its number within the command.
                for (byte[] head = in.readNBytes(4); head.length == 4; head = in.readNBytes(4)) {
                    byte[] body = in.readNBytes(Ints.fromBytes((byte) 0, head[2], head[1], head[0]));
                    Watch now = watch;
                    Step step = head[3] == 0 && body[0] == QUERY ? stepOf(new String(body, UTF_8), now) : null;
                    boolean struck = step != null && step.equals(now.target());
                    if (struck && !strike(now)) {
                        return false;
                    }
                    mySql.getOutputStream().write(Bytes.concat(head, body));
                    if (losingTheAnswer != null) {
                        return answers.join();
                    }
                }
                return true;
            }
        }

        /** Returns whether the statement goes on to MySQL. */
        private boolean strike(Watch now) throws IOException {
            switch (now.blow()) {
                case CUT_BEFORE -> now.over().complete(true);
                case CUT_AFTER -> losingTheAnswer = now;
                case DELAY -> {
                    now.meanwhile().run();
                    Uninterruptibles.sleepUninterruptibly(HELD);
                    now.over().complete(true);
                }
                case LATE -> {
                    losingTheAnswer = now;
                    node.close();
                    now.repeated()
                            .completeOnTimeout(false, LATEST.toMillis(), TimeUnit.MILLISECONDS)
                            .join();
                }
            }
            return now.blow() != Blow.CUT_BEFORE;
        }

        /** Null for one that is not the write's. */
        private Step stepOf(String statement, Watch now) {
            String shape = Step.shapeOf(statement);
            String before = last;
            boolean switches = shape.startsWith("SET autocommit");
            if (switches) {
                inTransaction = statement.endsWith("0");
                last = null;
            }
            if (now == null) {
                return null;
            }
            if (switches || shape.matches("(?i)commit|rollback")) {
                return before == null ? null : now.add(shape + " after " + before, shape.equalsIgnoreCase("commit"));
            } else if (before == null
                    && (background.contains(shape)
                            || shape.matches(
                                    "(/\\* mysql-connector|SET |SHOW |SELECT @@).*|.*(last_check|changed_at).*"))) {
                return null;
            }
            last = inTransaction ? shape : null;
            return now.add(shape, !inTransaction && !shape.startsWith("SELECT"));
        }

        private boolean relayAnswers() throws IOException {
            try (node) {
                byte[] bytes = new byte[1 << 16];
                for (int count; (count = mySql.getInputStream().read(bytes)) > 0; ) {
                    if (losingTheAnswer != null) {
                        return losingTheAnswer.over().complete(true);
                    }
                    node.getOutputStream().write(bytes, 0, count);
                }
                return true;
            }
        }
    }
}
