package io.muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A client on a bad link: it announces a body, and sends it when the test says so. */
public final class SlowSender implements AutoCloseable {
    private static final Pattern END = Pattern.compile("</html>|\"}$");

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

    /** With its status line and headers. */
    public String answer() {
        return Machine.unchecked(() -> {
            socket.setSoTimeout(60_000);
            var answer = new ByteArrayOutputStream();
            byte[] buffer = new byte[8192];
            // Payara keeps the connection open for the rest of a body, also after it has answered.
            int count = 0;
            while (count >= 0 && !END.matcher(answer.toString(UTF_8)).find()) {
                count = socket.getInputStream().read(buffer);
                answer.write(buffer, 0, Math.max(0, count));
            }
            return answer.toString(UTF_8);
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
