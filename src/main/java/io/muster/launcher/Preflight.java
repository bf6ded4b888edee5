package io.muster.launcher;

import io.muster.platform.CannotStart;
import io.muster.platform.Causes;
import io.muster.platform.Dialect;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.security.OwnCertificate;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds in a second what would stop the server after twenty. On success it prints, as shell assignments, the variables
 * that the servers' configuration files refer to.
 */
public final class Preflight {
    private static final Set<String> READ_BY_THE_SCRIPT = Set.of("MUSTER_SERVER", "MUSTER_WAR", "MUSTER_JAVA_OPTS");

    private Preflight() {}

    /** The argument is the server's folder. */
    public static void main(String[] arguments) throws IOException {
        try {
            Settings settings = Settings.of(System.getenv());
            checkPort(settings);
            var moved = new MovedMark(settings.get(Setting.DATA_DIR));
            Optional<String> mySql = settings.find(Setting.DB_URL);
            if (mySql.isPresent()) {
                checkDatabase(mySql.get(), settings, moved);
            } else {
                moved.refuseIfSet();
            }
            if (settings.servesTls()) {
                writeKeyStore(settings, Path.of(arguments[0]).resolve("tls.p12"));
            }
            warnOfUnknownVariables();
            serverVariables(settings)
                    .forEach((name, value) -> System.out.println(
                            "export SERVER_" + name + "='" + value.toString().replace("'", "'\\''") + "'"));
        } catch (CannotStart refusal) {
            System.err.println(refusal.getMessage());
            System.exit(1);
        }
    }

    private static Map<String, Object> serverVariables(Settings settings) {
        Optional<String> mySql = settings.find(Setting.DB_URL);
        String tls = settings.get(Setting.SMTP_TLS);
        var variables = new LinkedHashMap<String, Object>();
        variables.put("BIND", settings.get(Setting.BIND));
        variables.put("PORT", settings.get(Setting.PORT));
        variables.put("TLS", settings.servesTls());
        variables.put("DB_DRIVER", mySql.isPresent() ? "mysql" : "h2");
        variables.put("DB_CLASS", (mySql.isPresent() ? Dialect.MYSQL : Dialect.H2).dataSourceClass());
        variables.put(
                "DB_URL",
                mySql.map(Dialect::mySqlUrl).orElseGet(() -> Dialect.embeddedUrl(settings.get(Setting.DATA_DIR))));
        // The embedded file has no network port. It is guarded by the data folder's permissions, not by this login.
        variables.put("DB_USER", mySql.isPresent() ? settings.get(Setting.DB_USER) : Dialect.EMBEDDED_LOGIN);
        variables.put("DB_PASSWORD", mySql.isPresent() ? settings.get(Setting.DB_PASSWORD) : Dialect.EMBEDDED_LOGIN);
        variables.put("DB_POOL_SIZE", settings.get(Setting.DB_POOL_SIZE));
        variables.put("SMTP_HOST", settings.find(Setting.SMTP_HOST).orElse("localhost"));
        variables.put(
                "SMTP_PORT",
                settings.find(Setting.SMTP_PORT)
                        .orElse(
                                switch (tls) {
                                    case "tls" -> 465;
                                    case "starttls" -> 587;
                                    default -> 25;
                                }));
        variables.put("SMTP_TIMEOUT", settings.get(Setting.SMTP_TIMEOUT).toMillis());
        variables.put("SMTP_SSL", tls.equals("tls"));
        variables.put("SMTP_STARTTLS", tls.equals("starttls"));

        return variables;
    }

    private static void writeKeyStore(Settings settings, Path target) {
        OwnCertificate certificate = OwnCertificate.served(settings);
        if (certificate.expiresAt().isBefore(Instant.now())) {
            throw new CannotStart("the certificate in MUSTER_TLS_CERT expired at " + certificate.expiresAt() + ".");
        }
        certificate.writeStore(settings.get(Setting.TLS_KEY), target);
    }

    private static void checkPort(Settings settings) {
        String bind = settings.get(Setting.BIND);
        int port = settings.get(Setting.PORT);
        try (var socket = new ServerSocket()) {
            socket.setReuseAddress(true);
            socket.bind(new InetSocketAddress(InetAddress.getByName(bind), port));
        } catch (IOException failure) {
            throw new CannotStart("port " + port + " on " + bind + " cannot be used: " + Causes.summary(failure)
                    + ". Set MUSTER_PORT or MUSTER_BIND to another.");
        }
    }

    private static void checkDatabase(String url, Settings settings, MovedMark moved) throws IOException {
        try (Connection mySql = DriverManager.getConnection(
                Dialect.mySqlUrl(url) + "&socketTimeout=5000",
                settings.get(Setting.DB_USER),
                settings.get(Setting.DB_PASSWORD))) {
            moved.setIfMovedTo(mySql);
        } catch (SQLException failure) {
            String withoutSecrets = url.replaceFirst("\\?.*", "").replaceFirst("//.*@", "//");
            throw new CannotStart("the database at " + withoutSecrets + " cannot be reached: " + Causes.summary(failure)
                    + ". Check MUSTER_DB_URL, MUSTER_DB_USER and MUSTER_DB_PASSWORD.");
        }
    }

    /** A misspelt MUSTER_DB_URL would otherwise start an empty embedded database without a word. */
    private static void warnOfUnknownVariables() {
        Set<String> known = Setting.all().stream().map(Setting::variable).collect(Collectors.toSet());
        System.getenv().keySet().stream()
                .filter(name ->
                        name.startsWith("MUSTER_") && !known.contains(name) && !READ_BY_THE_SCRIPT.contains(name))
                .sorted()
                .forEach(name ->
                        System.err.println("Warning: " + name + " is not a setting of Muster, and is ignored."));
    }
}
