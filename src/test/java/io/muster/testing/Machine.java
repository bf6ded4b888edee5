package io.muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.awaitility.Awaitility;

/** Ports, folders and processes for the servers that the tests start. */
public final class Machine {
    record Restartable(Runnable kill, Runnable start) {}

    private static final Deque<AutoCloseable> STARTED = new java.util.concurrent.ConcurrentLinkedDeque<>();
    private static final Set<Integer> HANDED_OUT = ConcurrentHashMap.newKeySet();

    static {
        // Most conditions hold at once, or very soon.
        Awaitility.setDefaultPollDelay(Duration.ZERO);
        Awaitility.setDefaultPollInterval((polls, last) -> Duration.ofMillis(Math.min(100, 15L * polls)));
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> STARTED.descendingIterator().forEachRemaining(Machine::close)));
    }

    private Machine() {}

    public static <T extends AutoCloseable> T stopAtExit(T server) {
        STARTED.add(server);
        return server;
    }

    /** Below the range of outgoing ports, so that no client takes it while the server is starting. */
    public static int freePort() {
        while (true) {
            int port = ThreadLocalRandom.current().nextInt(20_000, 32_000);
            try (var socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
                if (HANDED_OUT.add(port)) {
                    return port;
                }
            } catch (IOException taken) {
                HANDED_OUT.add(port);
            }
        }
    }

    /** An empty folder under {@code target/it}. */
    public static Path folder(String name) {
        Path folder = Path.of("target", "it", name).toAbsolutePath();
        return unchecked(() -> {
            if (Files.exists(folder)) {
                try (Stream<Path> old = Files.walk(folder)) {
                    old.sorted(Comparator.reverseOrder())
                            .forEach(path -> path.toFile().delete());
                }
            }
            return Files.createDirectories(folder);
        });
    }

    public static Process start(ProcessBuilder command, Path output) {
        Process process = unchecked(() -> command.redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start());
        stopAtExit(() -> kill(process));
        return process;
    }

    /** SIGKILL. */
    public static void kill(Process process) {
        unchecked(() -> process.destroyForcibly().waitFor());
    }

    /** SIGSTOP, until the result is closed. */
    static AutoCloseable freeze(Process process) {
        Path output = folder("signal-" + process.pid()).resolve("output");
        run(output, "bash", "-c", "kill -STOP " + process.pid());
        return () -> run(output, "bash", "-c", "kill -CONT " + process.pid());
    }

    public static String read(Path file) {
        return unchecked(() -> Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "");
    }

    public static void run(Path output, String... command) {
        if (unchecked(start(new ProcessBuilder(command), output)::waitFor) != 0) {
            throw new IllegalStateException(String.join(" ", command) + " failed:\n" + read(output));
        }
    }

    /** From the PATH, or else installed from conda-forge into the cache folder. */
    public static Optional<String> program(String name, String condaPackage) {
        return onPath(name).or(() -> {
            Path prefix = Path.of(
                    System.getenv().getOrDefault("XDG_CACHE_HOME", System.getProperty("user.home") + "/.cache"),
                    "muster",
                    condaPackage.replace('=', '-'));
            Path program = prefix.resolve("bin").resolve(name);
            if (!Files.isExecutable(program)) {
                onPath("micromamba")
                        .ifPresent(micromamba -> run(
                                folder("install-" + name).resolve("output"),
                                micromamba,
                                "create",
                                "--yes",
                                "--prefix",
                                prefix.toString(),
                                "--override-channels",
                                "--channel",
                                "conda-forge",
                                condaPackage));
            }
            return Optional.of(program).filter(Files::isExecutable).map(Path::toString);
        });
    }

    public static <T> T unchecked(Callable<T> work) {
        try {
            return work.call();
        } catch (RuntimeException failure) {
            throw failure;
        } catch (Exception failure) {
            throw new IllegalStateException(failure);
        }
    }

    public static Optional<String> onPath(String name) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .map(Path::toString)
                .findFirst();
    }

    private static void close(AutoCloseable server) {
        try {
            server.close();
        } catch (Exception failure) {
            System.err.println("Could not stop " + server + ": " + failure);
        }
    }
}
