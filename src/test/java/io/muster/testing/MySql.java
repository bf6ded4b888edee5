package io.muster.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** The suite's MySQL server, started on first use. */
public final class MySql {
    /** With characters that a shell, XML or a server's configuration could mangle. */
    private static final String PASSWORD = "p a:s$s'w\"o&r<d=";

    private static Optional<MySql> server;

    private static final String VERSION = System.getProperty("mysql", "9.6");

    private static final String[] OPTIONS =
            System.getProperty("mysql.options", "--skip-log-bin").split(" ", -1);

    private final int port = Machine.freePort();
    private Machine.Restartable process;
    private final AtomicReference<Process> running = new AtomicReference<>();

    private MySql() {}

    public static synchronized Optional<MySql> find() {
        if (server == null) {
            server = start();
        }
        return server;
    }

    /** Skips the test if there is none. */
    public static MySql require() {
        return find().orElseThrow(() -> Missing.skip("MySQL"));
    }

    /** Makes the database if it is new. */
    public Database database(String name) {
        new Database(url(""), "root", "").update("CREATE DATABASE IF NOT EXISTS " + name);
        return new Database(url(name), "muster", PASSWORD);
    }

    /** With a user who has only the rights that the manual asks for. */
    public Database ownedDatabase(String name) {
        Database all = database(name);
        var root = new Database(url(""), "root", "");
        root.update("CREATE USER owner_of_" + name + " IDENTIFIED BY ?", PASSWORD);
        root.update("GRANT ALL ON " + name + ".* TO owner_of_" + name);
        return new Database(all.url(), "owner_of_" + name, PASSWORD);
    }

    public int port() {
        return port;
    }

    /** SIGKILL. Closing the result starts it again on the same data, and waits until it answers. */
    public AutoCloseable kill() {
        process.kill().run();
        return () -> {
            process.start().run();
            awaitAnswer();
        };
    }

    /** SIGSTOP, until the result is closed. Skips the test if MySQL is in a container. */
    public AutoCloseable freeze() {
        if (running.get() == null) {
            throw Missing.skip("a MySQL outside Docker");
        }
        return Machine.freeze(running.get());
    }

    private void awaitAnswer() {
        await().atMost(Duration.ofMinutes(2))
                .ignoreExceptions()
                .until(() -> new Database(url(""), "root", "").number("SELECT 1") == 1);
    }

    private String url(String database) {
        return "jdbc:mysql://127.0.0.1:" + port + "/" + database;
    }

    private static Optional<MySql> start() {
        var mySql = new MySql();
        if (Docker.runs()) {
            mySql.process = Docker.restartable(Docker.start(
                    "mysql:" + VERSION, 3306, mySql.port, Map.of("MYSQL_ALLOW_EMPTY_PASSWORD", "yes"), OPTIONS));
        } else {
            Optional<String> mysqld = Machine.program("mysqld", "mysql-server=" + VERSION);
            if (mysqld.isEmpty()) {
                Missing.announce(
                        "MySQL", "the tests run on H2, and those that need MySQL or a second node are skipped.");
                return Optional.empty();
            }
            mySql.launch(mysqld.get());
        }
        var root = new Database(mySql.url(""), "root", "");
        mySql.awaitAnswer();
        String version = root.column("SELECT VERSION()").get(0);
        System.out.println("The tests run on MySQL " + version);
        assertThat(version)
                .as("the MySQL that was asked for, and not one on the PATH")
                .startsWith(System.getProperty("mysql", ""));
        root.update("CREATE USER muster IDENTIFIED BY ?", PASSWORD);
        root.update("GRANT ALL ON *.* TO muster");
        return Optional.of(mySql);
    }

    private void launch(String mysqld) {
        Path folder = Machine.folder("mysql");
        String user = "--user=" + System.getProperty("user.name");
        String data = "--datadir=" + folder.resolve("data");
        Machine.run(folder.resolve("initialize.log"), mysqld, "--no-defaults", "--initialize-insecure", user, data);
        var command = new ProcessBuilder(
                mysqld,
                "--no-defaults",
                user,
                data,
                "--port=" + port,
                "--bind-address=127.0.0.1",
                "--socket=mysql.sock",
                "--mysqlx=OFF",
                "--max-connections=500",
                // Not UTC, so that a time that leans on the server's zone shows up.
                "--default-time-zone=+08:00");
        command.command().addAll(List.of(OPTIONS));

        process = new Machine.Restartable(
                () -> Machine.kill(running.get()),
                () -> running.set(Machine.start(command, folder.resolve("mysqld.log"))));
        process.start().run();
    }
}
