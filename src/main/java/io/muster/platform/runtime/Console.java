package io.muster.platform.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.InetAddresses;
import io.muster.platform.CannotStart;
import io.muster.platform.Causes;
import io.muster.platform.Logs;
import io.muster.platform.Refusal;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.http.Problem;
import io.muster.platform.security.OwnCertificate;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.net.ssl.HostnameVerifier;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLSocketFactory;

/**
 * Speaks to the person who started Muster. Under {@code server-config/run} that is the terminal, apart from the
 * server's log. On an operator's own server it is the log.
 */
@ApplicationScoped
public class Console {
    private static final Logger LOG = Logs.of(Console.class);
    public static final boolean TERMINAL = Boolean.getBoolean("muster.console");

    private static final Map<Settings, SSLSocketFactory> OWN_SOCKETS = new ConcurrentHashMap<>();

    /** Only the node's own certificate is trusted, and that names its public host. */
    private static final HostnameVerifier ANY_NAME = (host, session) -> true;

    private final List<String> notes = new CopyOnWriteArrayList<>();

    /** Adds a line to what is printed at the end of start-up. */
    public void note(String line) {
        notes.add(line);
    }

    public void announceWhenServing(Settings settings) {
        if (!TERMINAL) {
            notes.forEach(LOG::warning);
            return;
        }
        var announcer = new Thread(() -> announce(settings), "muster-announce");
        announcer.setDaemon(true);
        announcer.start();
    }

    /** Under {@code server-config/run} the server has no other purpose, so it ends. */
    public void abort(RuntimeException failure) {
        if (TERMINAL) {
            String message = Causes.find(failure, CannotStart.class)
                    .orElseGet(() -> {
                        LOG.log(Level.SEVERE, "Start-up failed", failure);
                        String reason = Causes.find(failure, Refusal.class)
                                .map(Problem::detailOf)
                                .orElseGet(() -> Causes.summary(failure));
                        return new CannotStart(reason + " (the log has more).");
                    })
                    .getMessage();
            LOG.severe(message);
            notes.forEach(line -> print(FileDescriptor.out, line));
            print(FileDescriptor.err, String.valueOf(message));
            Runtime.getRuntime().halt(1);
        }
    }

    private void announce(Settings settings) {
        while (!serving(settings)) {
            LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
        }
        notes.forEach(line -> print(FileDescriptor.out, line));
        print(FileDescriptor.out, "Muster is ready at " + settings.publicUrl());
    }

    /** To this node's own port, which is known only under {@code server-config/run}. */
    public static HttpURLConnection connect(Settings settings, String path) throws IOException {
        InetAddress bound = InetAddress.getByName(settings.get(Setting.BIND));
        String host = InetAddresses.toUriString(bound.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : bound);
        var connection = (HttpURLConnection) URI.create((settings.servesTls() ? "https://" : "http://") + host + ":"
                        + settings.get(Setting.PORT) + path)
                .toURL()
                .openConnection(Proxy.NO_PROXY);
        if (connection instanceof HttpsURLConnection secure) {
            secure.setSSLSocketFactory(OWN_SOCKETS.computeIfAbsent(
                    settings, own -> OwnCertificate.served(own).trust().getSocketFactory()));
            secure.setHostnameVerifier(ANY_NAME);
        }
        connection.setReadTimeout(10_000);
        return connection;
    }

    public static boolean serving(Settings settings) {
        try {
            HttpURLConnection connection = connect(settings, "/health/ready");
            try {
                return connection.getResponseCode() == 200;
            } finally {
                connection.disconnect();
            }
        } catch (IOException notYet) {
            return false;
        }
    }

    /** The servers send System.out to their log, so this writes to the process's own streams. */
    private static void print(FileDescriptor stream, String line) {
        new PrintStream(new FileOutputStream(stream), true, UTF_8).println(line);
    }
}
