package io.muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** A mail server on loopback that takes its time for each reply, offers SMTPUTF8, and notes the envelopes. */
public final class ScriptedSmtp {
    public record Envelope(String mailFrom, String recipient) {}

    /** In the order in which they were begun. */
    public final List<Envelope> begun = Collections.synchronizedList(new ArrayList<>());

    /** The recipients, in the order in which their mails were accepted. */
    public final List<String> accepted = Collections.synchronizedList(new ArrayList<>());

    /** Replies to {@code RCPT TO}, by recipient. */
    public final Map<String, String> refusals = new ConcurrentHashMap<>();

    /** How long it takes over a mail after its final dot. */
    public volatile Duration afterTheDot = Duration.ZERO;

    /** If set, it takes only XOAUTH2, and only what this allows of the decoded login. */
    public volatile Predicate<String> oauth;

    public final int port = Machine.freePort();
    private final Duration pause;

    @SuppressWarnings("FutureReturnValueIgnored") // a connection's failure is its client's to see
    public ScriptedSmtp(Duration pause) {
        this.pause = pause;
        ServerSocket listener = Machine.stopAtExit(
                Machine.unchecked(() -> new ServerSocket(port, 100, InetAddress.getLoopbackAddress())));
        Together.inBackground(() -> {
            while (true) {
                Socket client = listener.accept();
                Together.inBackground(() -> serve(client));
            }
        });
    }

    public Map<String, String> settings() {
        return Map.of(
                "MUSTER_SMTP_HOST",
                "127.0.0.1",
                "MUSTER_SMTP_PORT",
                String.valueOf(port),
                "MUSTER_SMTP_TLS",
                "none",
                "MUSTER_SMTP_USER",
                "muster",
                "MUSTER_SMTP_PASSWORD",
                "smtp password");
    }

    private boolean serve(Socket client) throws Exception {
        try (client) {
            var lines = new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8));
            String from = "";
            String to = "";
            reply(client, "220 Ready");
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                String answer = "250 OK";
                switch (line.split(" ", 2)[0]) {
                    case "EHLO" -> answer = "250-localhost\r\n250-SMTPUTF8\r\n250 AUTH PLAIN XOAUTH2";
                    case "AUTH" ->
                        answer = oauth == null
                                        || (line.startsWith("AUTH XOAUTH2 ")
                                                && oauth.test(new String(
                                                        Base64.getDecoder().decode(line.substring(13)), UTF_8)))
                                ? "235 Welcome"
                                : "535 5.7.3 Authentication unsuccessful";
                    case "QUIT" -> answer = "221 Bye";
                    case "MAIL" -> from = line;
                    case "RCPT" -> {
                        to = line.replaceAll(".*<|>.*", "");
                        begun.add(new Envelope(from, to));
                        answer = refusals.getOrDefault(to, answer);
                    }
                    case "DATA" -> {
                        reply(client, "354 Go on");
                        if (lines.lines().anyMatch("."::equals)) {
                            accepted.add(to);
                            Thread.sleep(afterTheDot.toMillis());
                        }
                    }
                    default -> {}
                }
                reply(client, answer);
            }
            return true;
        }
    }

    private void reply(Socket client, String text) throws Exception {
        Thread.sleep(pause.toMillis());
        client.getOutputStream().write((text + "\r\n").getBytes(UTF_8));
    }
}
