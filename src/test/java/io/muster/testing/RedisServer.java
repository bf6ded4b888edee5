package io.muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The suite's Redis, started on first use. It keeps nothing on disk, so a restart leaves it empty. */
public final class RedisServer {
    private static Optional<RedisServer> server;

    private final int port = Machine.freePort();
    private final Relay relay = Relay.to(port);
    private final Function<Integer, AutoCloseable> launcher;
    private AutoCloseable running;

    private RedisServer(Function<Integer, AutoCloseable> launcher) {
        this.launcher = launcher;
        start();
    }

    public static synchronized Optional<RedisServer> find() {
        if (server == null) {
            server = Docker.runs()
                    ? Optional.of(new RedisServer(port -> Docker.start("redis:8", 6379, port, Map.of())))
                    : Machine.program("redis-server", "redis-server=8")
                            .map(program -> new RedisServer(port -> launch(program, port)));
            if (server.isEmpty()) {
                Missing.announce("Redis", "the tests that need it are skipped.");
            }
        }
        return server;
    }

    /** Skips the test if there is none. */
    public static RedisServer require() {
        return find().orElseThrow(() -> Missing.skip("Redis"));
    }

    /** One more, which no other test stops. */
    public static RedisServer another() {
        return new RedisServer(require().launcher);
    }

    public int port() {
        return port;
    }

    /** The way that second nodes take. */
    public Relay relay() {
        return relay;
    }

    /** Kills it. Closing the result starts it again, and waits until the shared nodes have noticed. */
    public AutoCloseable stop() throws Exception {
        NodeSharing.requireAlone();
        running.close();
        return () -> {
            start();
            Cluster.awaitRedis();
        };
    }

    /** The answer to one command, with the items of a list on lines of their own. */
    public String command(String inline) {
        return command(port, inline);
    }

    public static String command(int port, String inline) {
        return Machine.unchecked(() -> {
            try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
                socket.getOutputStream().write((inline + "\r\nQUIT\r\n").getBytes(UTF_8));
                List<String> lines = new String(socket.getInputStream().readAllBytes(), UTF_8)
                        .lines()
                        .toList();
                return lines.subList(0, lines.size() - 1).stream()
                        .filter(line -> !line.matches("[*$]-?\\d+"))
                        .map(line -> line.replaceFirst("^[+:]", ""))
                        .collect(Collectors.joining("\n"));
            }
        });
    }

    private void start() {
        running = launcher.apply(port);
        await().ignoreExceptions().until(() -> command("PING").equals("PONG"));
    }

    private static AutoCloseable launch(String program, int port) {
        Path folder = Machine.folder("redis-" + port);
        Process process = Machine.start(
                new ProcessBuilder(
                        program,
                        "--port",
                        String.valueOf(port),
                        "--bind",
                        "127.0.0.1",
                        "--save",
                        "",
                        "--dir",
                        folder.toString()),
                folder.resolve("redis.log"));
        return () -> Machine.kill(process);
    }
}
