package io.muster.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Machine;
import io.muster.testing.Node;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.HdrHistogram.Histogram;

/**
 * Keep-alive HTTP connections on one thread, each sending its next request when the last is answered. Unlike wrk it
 * waits for every answer and shows it to the caller, who can then hold the answers against the database.
 */
final class Load {
    /** With a {@code form}, also an empty one, it is a browser's, and the token is its cookie. If {@code next} gives another after the answer, the two are one operation. */
    record Request(
            String method,
            String path,
            String token,
            String form,
            ObjIntConsumer<String> answered,
            Supplier<Request> next) {
        Request(String method, String path, String token, String form, ObjIntConsumer<String> answered) {
            this(method, path, token, form, answered, () -> null);
        }

        Request then(Supplier<Request> following) {
            return new Request(method, path, token, form, answered, following);
        }

        Request(String method, String path, String token, ObjIntConsumer<String> answered) {
            this(method, path, token, null, answered);
        }
    }

    private static final Duration LONGEST_SILENCE = Duration.ofMinutes(1);
    private static final String LENGTH = "\r\nContent-Length: ";

    private static final class Connection {

        final StringBuilder answer = new StringBuilder();
        Request request;
        long began;
    }

    private static final ThreadLocal<ByteBuffer> RECEIVED = ThreadLocal.withInitial(() -> ByteBuffer.allocate(1 << 16));

    private Load() {}

    static Tally during(Duration time, List<Node> nodes, int connections, Supplier<Request> requests) {
        return run(nodes, connections, requests, (sent, nanos) -> nanos < time.toNanos());
    }

    static Tally times(int count, List<Node> nodes, int connections, Supplier<Request> requests) {
        return run(nodes, connections, requests, (sent, nanos) -> sent < count);
    }

    private static Tally run(
            List<Node> nodes, int connections, Supplier<Request> requests, BiPredicate<Integer, Long> more) {
        return Machine.unchecked(() -> {
            try (Selector selector = Selector.open()) {
                try {
                    for (int i = 0; i < connections; i++) {
                        int port = nodes.get(i % nodes.size()).port();
                        SocketChannel.open(new InetSocketAddress(InetAddress.getLoopbackAddress(), port))
                                .setOption(StandardSocketOptions.TCP_NODELAY, true)
                                .configureBlocking(false)
                                .register(selector, SelectionKey.OP_READ, new Connection());
                    }
                    return drive(selector, requests, more);
                } finally {
                    for (SelectionKey key : selector.keys()) {
                        key.channel().close();
                    }
                }
            }
        });
    }

    private static Tally drive(Selector selector, Supplier<Request> requests, BiPredicate<Integer, Long> more)
            throws IOException {
        var latencies = new Histogram(3);
        long start = System.nanoTime();
        int sent = 0;
        for (SelectionKey key : selector.keys()) {
            begin(key, requests.get());
            sent++;
        }
        while (latencies.getTotalCount() < sent) {
            assertThat(selector.select(LONGEST_SILENCE.toMillis()))
                    .as("connections with an answer")
                    .isPositive();
            for (SelectionKey key : selector.selectedKeys()) {
                if (!receive(key)) {
                    continue;
                }
                var connection = (Connection) key.attachment();
                Request next = connection.request.next().get();
                if (next != null) {
                    send(key, next);
                    continue;
                }
                long now = System.nanoTime();
                latencies.recordValue(now - connection.began);
                if (more.test(sent, now - start)) {
                    begin(key, requests.get());
                    sent++;
                }
            }
            selector.selectedKeys().clear();
        }
        return new Tally(latencies, System.nanoTime() - start);
    }

    private static void begin(SelectionKey key, Request request) throws IOException {
        ((Connection) key.attachment()).began = System.nanoTime();
        send(key, request);
    }

    private static void send(SelectionKey key, Request request) throws IOException {
        var connection = (Connection) key.attachment();
        connection.request = request;
        String body = requireNonNullElse(request.form(), "");
        String head = request.method() + " " + request.path() + " HTTP/1.1\r\nHost: localhost"
                + (request.token() == null
                        ? ""
                        : (request.form() == null ? "\r\nAuthorization: Bearer " : "\r\nCookie: muster-login=")
                                + request.token())
                + (request.form() == null ? "" : "\r\nAccept: text/html\r\nAccept-Language: en-GB,en;q=0.9")
                + (body.isEmpty() ? "" : "\r\nContent-Type: application/x-www-form-urlencoded")
                + (request.method().equals("POST") ? LENGTH + body.length() : "");
        ByteBuffer bytes = ByteBuffer.wrap((head + "\r\n\r\n" + body).getBytes(ISO_8859_1));
        while (bytes.hasRemaining()) {
            ((SocketChannel) key.channel()).write(bytes);
        }
    }

    /** Returns whether the answer is now whole. */
    private static boolean receive(SelectionKey key) throws IOException {
        var connection = (Connection) key.attachment();
        ByteBuffer received = RECEIVED.get().clear();
        int read = ((SocketChannel) key.channel()).read(received);
        if (read < 0) {
            throw new EOFException("The server closed a connection");
        }
        StringBuilder answer =
                connection.answer.append(new String(received.array(), received.arrayOffset(), read, ISO_8859_1));
        int body = answer.indexOf("\r\n\r\n") + 4;
        if (body < 4) {
            return false;
        }
        int status = Integer.parseInt(answer, 9, 12, 10);
        int length = answer.indexOf(LENGTH) + LENGTH.length();
        boolean whole = length >= LENGTH.length()
                ? answer.length() - body == Integer.parseInt(answer, length, answer.indexOf("\r", length), 10)
                : status == 204 || answer.indexOf("\r\n0\r\n\r\n", answer.length() - 7) > 0;
        if (whole) {
            connection.request.answered().accept(answer.substring(body), status);
            answer.setLength(0);
        }
        return whole;
    }
}
