package io.muster.faults;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Machine;
import io.muster.testing.Together;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;

/** Relays one node's connections to MySQL, and can strike at the moment that a chosen transaction commits. */
final class CommitTap {
    /** When the action runs, and what the node then hears. */
    enum Moment {
        BEFORE_COMMIT,
        AFTER_COMMIT,
        AFTER_COMMIT_AND_CUT
    }

    private record Trap(String statement, Moment moment, Runnable action, CompletableFuture<Boolean> sprung) {
        void spring() {
            action.run();
            sprung.complete(true);
        }
    }

    private final int port = Machine.freePort();
    private final AtomicReference<Trap> trap = new AtomicReference<>();

    @SuppressWarnings("FutureReturnValueIgnored") // a connection's failure is its client's to see
    CommitTap(int target) {
        ServerSocket listener = Machine.stopAtExit(
                Machine.unchecked(() -> new ServerSocket(port, 100, InetAddress.getLoopbackAddress())));
        Together.inBackground(() -> {
            while (true) {
                Socket node = listener.accept();
                Together.inBackground(() -> relay(node, target));
            }
        });
    }

    /** Without TLS, so that the statements can be read. */
    String url(String database) {
        return "jdbc:mysql://127.0.0.1:" + port + "/" + database + "?sslMode=DISABLED&allowPublicKeyRetrieval=true";
    }

    /** Waits for the next transaction that has run a statement with this text. */
    void strike(String statement, Moment moment, Runnable action) {
        var armed = new Trap(statement, moment, action, new CompletableFuture<>());
        trap.set(armed);
        assertThat(armed.sprung()).as("a commit of %s", statement).succeedsWithin(Duration.ofMinutes(1));
    }

    private boolean relay(Socket node, int target) throws IOException {
        var committing = new AtomicReference<Trap>();
        try (node;
                var mySql = new Socket(InetAddress.getLoopbackAddress(), target)) {
            node.setTcpNoDelay(true);
            mySql.setTcpNoDelay(true);
            var answers = Together.inBackground(() -> relayAnswers(mySql, node, committing));
            Trap aimed = null;
            byte[] bytes = new byte[1 << 16];
            for (int count; (count = node.getInputStream().read(bytes)) > 0; ) {
                String sent = new String(bytes, 0, count, StandardCharsets.ISO_8859_1);
                boolean commit = count < 16 && sent.toLowerCase(Locale.ROOT).endsWith("commit");
                Trap armed = trap.get();
                if (commit && aimed != null && trap.compareAndSet(aimed, null)) {
                    if (aimed.moment() == Moment.BEFORE_COMMIT) {
                        // MySQL never hears of the commit, and the transaction keeps its locks until MySQL gives up on
                        // it.
                        aimed.spring();
                        return answers.join();
                    }
                    committing.set(aimed);
                } else if (commit || sent.toLowerCase(Locale.ROOT).endsWith("rollback")) {
                    aimed = null;
                } else if (armed != null && sent.contains(armed.statement())) {
                    aimed = armed;
                }
                mySql.getOutputStream().write(bytes, 0, count);
            }
            return true;
        }
    }

    /** An action runs when MySQL has confirmed the commit, and before the node can go on. */
    private static boolean relayAnswers(Socket mySql, Socket node, AtomicReference<Trap> committing)
            throws IOException {
        try (node) {
            byte[] bytes = new byte[1 << 16];
            for (int count; (count = mySql.getInputStream().read(bytes)) > 0; ) {
                Trap committed = committing.getAndSet(null);
                if (committed != null) {
                    committed.spring();
                    if (committed.moment() == Moment.AFTER_COMMIT_AND_CUT) {
                        return false;
                    }
                }
                node.getOutputStream().write(bytes, 0, count);
            }
            return true;
        }
    }
}
