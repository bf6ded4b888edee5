package io.muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import io.muster.platform.Causes;
import jakarta.mail.Multipart;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;

/** The suite's mail server: GreenMail, behind relays that add TLS with a certificate that only the test nodes trust. */
public final class Smtp {
    public record Mail(
            String to,
            String from,
            String subject,
            String messageId,
            String replyTo,
            String unsubscribe,
            String text,
            String html) {
        public String token() {
            return tokenIn(text);
        }

        /** The path of its first link, as {@link Client} takes it. */
        public String page() {
            return page("");
        }

        public String page(String named) {
            return "/" + find("(?m)^https://shifts\\.example\\.org(/" + named + "\\S*)", text);
        }
    }

    public static final String PASSWORD = "changeit";
    public static final Path KEYS = makeKeys();
    public static final String TRUST =
            "-Djavax.net.ssl.trustStore=" + KEYS + " -Djavax.net.ssl.trustStorePassword=" + PASSWORD;

    private static final int PORT = Machine.freePort();
    private static final GreenMail SERVER = start();

    public static final Relay STARTTLS = new Relay(PORT, Smtp::startTls);
    private static final Relay TLS = new Relay(PORT, (client, server) -> secure(client));

    private Smtp() {}

    public static Map<String, String> settings(String tls) {
        int port = switch (tls) {
            case "starttls" -> STARTTLS.port();
            case "tls" -> TLS.port();
            default -> PORT;
        };
        return Map.of(
                "MUSTER_SMTP_HOST",
                "127.0.0.1",
                "MUSTER_SMTP_PORT",
                String.valueOf(port),
                "MUSTER_SMTP_TLS",
                tls,
                "MUSTER_SMTP_USER",
                "muster",
                "MUSTER_SMTP_PASSWORD",
                "smtp password",
                "MUSTER_MAIL_FROM",
                "Harbour, Shifts <shifts@example.org>");
    }

    /** Oldest first. */
    public static List<Mail> inbox(String address) {
        return Stream.of(SERVER.getReceivedMessages())
                .filter(message ->
                        Machine.unchecked(() -> message.getHeader("To", ",")).equals(address))
                .map(message -> Machine.unchecked(() -> read(message)))
                .toList();
    }

    /** Waits for the address's mail with this number, counting from 1. */
    public static Mail awaitMail(String address, int number) {
        return await().atMost(Duration.ofSeconds(60))
                .until(() -> inbox(address), mails -> mails.size() >= number)
                .get(number - 1);
    }

    /** Waits for the address's first mail whose subject starts so. */
    public static Mail awaitMail(String address, String subject) {
        return await().atMost(Duration.ofSeconds(60))
                .until(() -> withSubject(address, subject), mails -> !mails.isEmpty())
                .get(0);
    }

    public static List<Mail> withSubject(String address, String subject) {
        return inbox(address).stream()
                .filter(mail -> mail.subject().startsWith(subject))
                .toList();
    }

    public static String tokenIn(String text) {
        return find("(?m)\\?token=([\\w-]+)\\r?$", text);
    }

    private static String find(String pattern, String text) {
        Matcher found = Pattern.compile(pattern).matcher(text);
        assertThat(found.find()).as("%s in:%n%s", pattern, text).isTrue();
        return found.group(1);
    }

    private static Mail read(MimeMessage message) throws Exception {
        var parts = (Multipart) message.getContent();
        return new Mail(
                message.getHeader("To", ","),
                message.getHeader("From", ","),
                message.getSubject(),
                message.getMessageID(),
                message.getHeader("Reply-To", ","),
                message.getHeader("List-Unsubscribe", ","),
                (String) parts.getBodyPart(0).getContent(),
                (String) parts.getBodyPart(1).getContent());
    }

    /**
     * GreenMail's thread throws when a client is cut off while logging in, and Awaitility would fail whichever test is
     * waiting. So its threads get a group that only reports it.
     */
    private static GreenMail start() {
        var group = new ThreadGroup("greenmail") {
            @Override
            public void uncaughtException(Thread thread, Throwable failure) {
                System.err.println("GreenMail dropped a connection: " + Causes.summary(failure));
            }
        };
        var setup = new ServerSetup(PORT, "127.0.0.1", ServerSetup.PROTOCOL_SMTP);
        setup.setServerStartupTimeout(30_000);
        GreenMail server = CompletableFuture.supplyAsync(new Starter(setup), task -> new Thread(group, task).start())
                .join();
        server.setUser("muster@example.org", "muster", "smtp password");
        Machine.stopAtExit(server::stop);
        return server;
    }

    /** Not a lambda, whose thread would wait for this class to finish initializing. */
    private record Starter(ServerSetup setup) implements Supplier<GreenMail> {
        @Override
        public GreenMail get() {
            var server = new GreenMail(setup);
            server.start();
            return server;
        }
    }

    /** GreenMail has no STARTTLS. This greets in its place, and lets nothing but the upgrade through in the clear. */
    private static Socket startTls(Socket client, Socket server) throws Exception {
        client.getOutputStream().write((line(server) + "\n").getBytes(UTF_8));
        assertThat(line(client)).startsWith("EHLO");
        client.getOutputStream().write("250-localhost\r\n250 STARTTLS\r\n".getBytes(UTF_8));
        assertThat(line(client)).startsWith("STARTTLS");
        client.getOutputStream().write("220 Go ahead\r\n".getBytes(UTF_8));
        return secure(client);
    }

    private static String line(Socket socket) throws IOException {
        var line = new StringBuilder();
        for (int c = socket.getInputStream().read();
                c >= 0 && c != '\n';
                c = socket.getInputStream().read()) {
            line.append((char) c);
        }
        return line.toString();
    }

    private static Socket secure(Socket client) throws Exception {
        var keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(KeyStore.getInstance(KEYS.toFile(), PASSWORD.toCharArray()), PASSWORD.toCharArray());
        var context = SSLContext.getInstance("TLS");
        context.init(keys.getKeyManagers(), null, null);
        var secure = (SSLSocket) context.getSocketFactory().createSocket(client, null, true);
        secure.startHandshake();
        return secure;
    }

    private static Path makeKeys() {
        Path folder = Machine.folder("smtp");
        Path keys = folder.resolve("keys.p12");
        Machine.run(
                folder.resolve("keytool.log"),
                System.getProperty("java.home") + "/bin/keytool",
                "-genkeypair",
                "-keyalg",
                "EC",
                "-dname",
                "CN=127.0.0.1",
                "-ext",
                "san=ip:127.0.0.1",
                "-keystore",
                keys.toString(),
                "-storepass",
                PASSWORD);
        return keys;
    }
}
