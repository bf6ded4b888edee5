package io.muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetAddress;
import java.net.Socket;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A client on a bad link: it announces a body, and sends it when the test says so. */
public final class SlowSender implements AutoCloseable {
    private final Socket socket;

    public SlowSender(Node node, String path, int length, String... headers) {
        socket = Machine.unchecked(() -> new Socket(InetAddress.getLoopbackAddress(), node.port()));
        send("POST " + path + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: " + length + "\r\n"
                + Stream.of(headers).map(header -> header + "\r\n").collect(Collectors.joining()) + "\r\n");
    }

    public SlowSender send(String text) {
        return Machine.unchecked(() -> {
            socket.getOutputStream().write(text.getBytes(UTF_8));
            return this;
        });
    }

    /** With its status line and headers, once the server has closed the connection. */
    public String answer() {
        return Machine.unchecked(() -> {
            socket.setSoTimeout(60_000);
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        });
    }

    @Override
    public void close() {
        Machine.unchecked(() -> {
            socket.close();
            return true;
        });
    }
}
