package io.muster.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awaitility.core.ConditionTimeoutException;

/** One Muster process, started by {@code server-config/run} as a user would. */
public final class Node implements AutoCloseable {
    public static final Path WAR = Path.of("target", "muster.war").toAbsolutePath();

    /** Options that spare a short-lived JVM some work. */
    public static final String QUICK_START =
            "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms512m -XX:MetaspaceSize=256m -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote";

    private final Path data;
    private final Map<String, String> settings = new HashMap<>();
    private Process process;
    private Path checkout = Path.of("");
    private List<String> arguments = List.of();
    private Client admin;

    public Node(String name) {
        data = Machine.folder(name);
        with("MUSTER_DATA_DIR", data).with("MUSTER_PORT", Machine.freePort()).with("MUSTER_WAR", WAR);
        with("MUSTER_WARM_UP_SECONDS", 0);
        with("MUSTER_SERVER", System.getenv().getOrDefault("MUSTER_SERVER", "payara"));
        // Not on UTC, so that a time that leans on the JVM's zone shows up.
        with("MUSTER_JAVA_OPTS", "-Xmx512m " + QUICK_START + " -Duser.timezone=America/New_York " + Smtp.TRUST);
    }

    public Node with(String variable, Object value) {
        settings.put(variable, value.toString());
        return this;
    }

    public Node with(Map<String, String> more) {
        settings.putAll(more);
        return this;
    }

    public Node arguments(String... given) {
        arguments = List.of(given);
        return this;
    }

    /** Runs the WAR with the tests in it, so that {@link #inside} works. */
    public Node withTests() {
        return with("MUSTER_WAR", Deployed.OUTSIDE_ARQUILLIAN.get());
    }

    /** Runs another checkout, which builds its own WAR. */
    public Node from(Path other) {
        checkout = other;
        return with("MUSTER_WAR", "");
    }

    public Node start() {
        return launch().ready();
    }

    /** Starts the process without waiting for it. */
    public Node launch() {
        var command =
                new ProcessBuilder("bash", checkout.resolve("server-config/run").toString());
        command.command().addAll(arguments);
        command.environment().keySet().removeIf(name -> name.startsWith("MUSTER_"));
        command.environment().putAll(settings);
        process = Machine.start(command, data.resolve("output"));
        return this;
    }

    public Node ready() {
        awaitOutcome();
        assertThat(process.isAlive())
                .as("the node runs; it printed:%n%s", output())
                .isTrue();
        return this;
    }

    /** Starts a node that must refuse to, and returns its one message. */
    public String refusal() {
        launch();
        awaitOutcome();
        assertThat(process.isAlive()).as("the node refused to start").isFalse();
        assertThat(process.exitValue()).isNotZero();
        List<String> lines = output().lines()
                .filter(line -> !line.matches("(Starting|Fetching|Setting up) .*"))
                .toList();
        assertThat(lines).singleElement().asString().startsWith("Muster cannot start: ");
        return lines.get(0);
    }

    public boolean isAlive() {
        return process != null && process.isAlive();
    }

    public boolean isHealthy() {
        Reply health = anonymous().get("//health/ready");
        return health.status() == 200 && !health.body().contains("DEGRADED");
    }

    /** For new requests, until the result is closed. It spares the suite the start of another node. */
    public AutoCloseable withRequestTimeout(Duration timeout) {
        NodeSharing.requireAlone();
        Duration before = swapRequestTimeout(timeout);
        return () -> swapRequestTimeout(before);
    }

    @SuppressWarnings("unchecked")
    private Duration swapRequestTimeout(Duration timeout) {
        return inside(() -> {
            java.lang.reflect.Field values = Settings.class.getDeclaredField("values");
            values.setAccessible(true);
            return ((Map<Object, Optional<Duration>>) values.get(Inside.bean(Settings.class)))
                    .put(Setting.REQUEST_TIMEOUT, Optional.of(timeout))
                    .orElseThrow();
        });
    }

    /** One line of {@code /metrics}, by its name and labels. */
    public double metric(String name) {
        return admin().get("//metrics")
                .expect(200)
                .body()
                .lines()
                .filter(line -> line.startsWith(name + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(name.length())))
                .findAny()
                .orElseThrow();
    }

    /** What health says of one part. */
    public String stateOf(String part) {
        return anonymous()
                .get("//health/ready")
                .expect(200)
                .json()
                .get("checks")
                .valueStream()
                .filter(check -> check.get("name").asString().equals(part))
                .findAny()
                .orElseThrow()
                .at("/data/state")
                .asString();
    }

    /** SIGTERM. */
    public void stop() {
        process.destroy();
        Machine.unchecked(process::waitFor);
    }

    /** SIGKILL. */
    public void kill() {
        NodeSharing.requireAlone();
        Machine.kill(process);
    }

    /** SIGSTOP, until the result is closed. */
    public AutoCloseable freeze() {
        return Machine.freeze(process);
    }

    /** Runs the script for a task, with this node's settings, whether the node runs or not. Returns what it printed. */
    public String task(int exitValue, Object... given) {
        var beside = new Node(data.getFileName() + "-task")
                .with(settings)
                .arguments(Stream.of(given).map(String::valueOf).toArray(String[]::new));
        return beside.runToEnd(exitValue);
    }

    /** Runs the script to its end, and returns what it printed. */
    public String runToEnd(int exitValue) {
        launch();
        int exited = Machine.unchecked(process::waitFor);
        assertThat(exited).as("the exit value after:%n%s", output()).isEqualTo(exitValue);
        return output();
    }

    @Override
    public void close() {
        if (isAlive()) {
            kill();
        }
    }

    public int port() {
        return Integer.parseInt(settings.get("MUSTER_PORT"));
    }

    public long pid() {
        return process.pid();
    }

    public Path data() {
        return data;
    }

    public String output() {
        return Machine.read(data.resolve("output"));
    }

    public String log() {
        return Machine.read(data.resolve("logs/server.log"));
    }

    public Client anonymous() {
        return new Client("http://127.0.0.1:" + port(), 0, Map.of());
    }

    /** Logs in with the configured administrator, or else with the one that the first start printed. */
    public synchronized Client admin() {
        if (admin == null) {
            Client login = anonymous()
                    .logIn(
                            settings.computeIfAbsent("MUSTER_ADMIN_EMAIL", unset -> printed("Administrator")),
                            Optional.ofNullable(settings.get("MUSTER_ADMIN_PASSWORD"))
                                    .orElseGet(() -> printed("Password")));
            // A login is fresh for only ten minutes.
            admin = login.withEveryRight(login.accountId());
        }
        return admin;
    }

    /** Runs code inside this node's WAR. It may capture only serializable values, so not the test itself. */
    public <T> T inside(Inside.Call<T> code) {
        return Inside.call(this, code);
    }

    public void runInside(Inside.Action code) {
        inside(() -> {
            code.run();
            return true;
        });
    }

    public void assertPlacesAddUp() {
        Reply report = admin().get("/places-check").expect(200);
        assertThat(report.json().get("violations"))
                .as("jobs whose places do not add up")
                .isEmpty();
    }

    public void assertPayAddsUp() {
        assertThat(admin().get("/pay-check").expect(200).json().get("violations"))
                .as("workers whose pay does not add up")
                .isEmpty();
        assertThat(admin().get("/bill-check").expect(200).json().get("violations"))
                .as("bills that do not add up")
                .isEmpty();
    }

    public String printed(String label) {
        Matcher line = Pattern.compile(label + ": (\\S+)").matcher(output());
        assertThat(line.find()).as("%s is printed in:%n%s", label, output()).isTrue();
        return line.group(1);
    }

    private void awaitOutcome() {
        try {
            await().atMost(Duration.ofMinutes(4))
                    .until(() -> !process.isAlive() || output().contains("Muster is ready at"));
        } catch (ConditionTimeoutException hung) {
            Path threads = data.resolve("threads");
            Machine.run(threads, System.getProperty("java.home") + "/bin/jstack", String.valueOf(pid()));
            throw new AssertionError("The node hangs at its start: see " + threads, hung);
        }
    }
}
