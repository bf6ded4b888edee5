package io.muster.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Crowds;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Machine;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import io.muster.testing.ScriptedSmtp;
import io.muster.testing.Together;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A message to 1,500 workers through a server that takes 100 ms for each reply, and a reset in the middle of it. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class MailBench {
    private static final int WORKERS = 1500;

    @Test
    void aMessageToARosterAndAReset() {
        var smtp = new ScriptedSmtp(Duration.ofMillis(100));
        double plain = plainRate(new ScriptedSmtp(Duration.ofMillis(100)));
        Database database = MySql.require().database("bench_mail");
        try (Node node = new Node("bench-mail")
                .with(database.settings())
                .with(smtp.settings())
                .with("MUSTER_JAVA_OPTS", "-Xmx512m")
                .start()) {
            Employer employer = Employer.on(node);
            long job = employer.job(WORKERS);
            new Crowds(database, employer.id()).onJob(job, WORKERS, 0);
            List<String> forgetful =
                    Stream.generate(() -> employer.worker().email()).limit(5).toList();

            long start = System.nanoTime();
            employer.coordinator()
                    .post("/jobs/" + job + "/messages", Map.of("subject", "Boots", "text", "Bring them."));
            var begun = new ArrayList<Integer>();
            var accepted = new ArrayList<Integer>();
            for (String email : forgetful) {
                await().atMost(Duration.ofMinutes(5)).until(() -> smtp.accepted.size() > 200 * (1 + begun.size()));
                node.anonymous()
                        .post("/password-resets", Map.of("email", email))
                        .expect(202);
                int begunBefore = smtp.begun.size();
                int acceptedBefore = smtp.accepted.size();
                await().atMost(Duration.ofMinutes(10)).until(() -> smtp.accepted.contains(email));
                begun.add(List.copyOf(smtp.begun).stream()
                                .map(ScriptedSmtp.Envelope::recipient)
                                .toList()
                                .indexOf(email)
                        + 1
                        - begunBefore);
                accepted.add(smtp.accepted.indexOf(email) + 1 - acceptedBefore);
            }
            await().atMost(Duration.ofMinutes(15)).until(() -> smtp.accepted.size() >= WORKERS + forgetful.size());
            double rate = smtp.accepted.size() * 1e9 / (System.nanoTime() - start);

            assertThat(smtp.accepted).doesNotHaveDuplicates();
            Report.table(
                    "A message to 1,500, at 100 ms a reply",
                    "| | Mails a second |\n|---|---|",
                    List.of(
                            String.format(Locale.ROOT, "| Muster | %.1f |", rate),
                            String.format(
                                    Locale.ROOT,
                                    "| Four at once, each with a connection and a login of its own | %.1f |",
                                    plain)));
            Report.atLeast(4, "Muster / a connection each", rate / plain);
            Report.atMost(
                    10,
                    "A reset's place among the next mails to be begun, the worst of " + begun,
                    Collections.max(begun));
            Report.add("- Its place among those accepted, which counts the mails that were already on their way: "
                    + accepted);
        }
    }

    /** Seven replies for a mail: the greeting, EHLO, AUTH, MAIL, RCPT, DATA and its end. QUIT is not waited for. */
    private static double plainRate(ScriptedSmtp smtp) {
        long start = System.nanoTime();
        Together.times(
                4,
                sender -> Machine.unchecked(() -> {
                    for (int mail = 0; mail < 10; mail++) {
                        try (var socket = new Socket(InetAddress.getLoopbackAddress(), smtp.port)) {
                            socket.getOutputStream()
                                    .write(
                                            "EHLO a\r\nAUTH PLAIN a\r\nMAIL FROM:<a@example.org>\r\nRCPT TO:<b@example.org>\r\nDATA\r\n.\r\n"
                                                    .getBytes(UTF_8));
                            socket.shutdownOutput();
                            assertThat(socket.getInputStream().readAllBytes())
                                    .asString()
                                    .endsWith("250 OK\r\n");
                        }
                    }
                    return true;
                }));
        return smtp.accepted.size() * 1e9 / (System.nanoTime() - start);
    }
}
