package io.muster.front;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.files.imports.Oversized;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import io.muster.testing.Reply;
import io.muster.testing.ScriptedSmtp;
import io.muster.testing.SlowSender;
import io.muster.testing.Together;
import io.muster.testing.Visitor;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Each limit from just below and far above in a 512 MB heap, and nodes that cannot work. Too slow for every build. */
@Timeout(value = 15, unit = TimeUnit.MINUTES)
class LimitsCheck {
    @Test
    void filesAtTheLimitsGoInAndThoseFarAboveEndNoNode() {
        try (Node node = new Node("limits").withTests().start()) {
            Employer employer = Employer.on(node);
            String imports = "/organizations/" + employer.id() + "/job-imports?timeZone=UTC";
            Function<byte[], Reply> upload =
                    file -> employer.coordinator().post(imports, HttpRequest.BodyPublishers.ofByteArray(file));

            Oversized.pastEachLimit(80)
                    .forEach((limit, file) -> assertThat(upload.apply(file)
                                    .expect(413, "body-too-large")
                                    .text("detail"))
                            .contains(limit));
            upload.apply(Oversized.sharingADescription(49_999, 2000)).expect(413, "body-too-large");
            upload.apply(Oversized.sharingADescription(60_000, 1)).expect(413, "body-too-large");
            upload.apply(new byte[200_000_000]).expect(413, "body-too-large");
            assertThat(new Visitor(node.anonymous())
                            .client()
                            .post("//login", HttpRequest.BodyPublishers.ofByteArray(new byte[200_000_000]))
                            .expect(413)
                            .body())
                    .contains("A form may have up to 1 MB");
            upload.apply(("title,date,start,end,capacity,rate,opens at,closes at,auto admit\n"
                                    + "#N/A,a,b,c,d,e,f,g,h\n".repeat(50_000))
                            .getBytes(UTF_8))
                    .expect(422, "import-refused");

            // Not Latin-1, so that each character takes two bytes of the heap.
            byte[] largest = Oversized.jobs(50_000, row -> row + "夜" + "d".repeat(190));
            assertThat(upload.apply(largest).expect(201).number("created")).isEqualTo(50_000);
            byte[] tenth = Oversized.jobs(5000, row -> "");
            assertThat(Together.times(
                            12,
                            i -> employer.coordinator()
                                    .post(imports + "&dryRun=true", HttpRequest.BodyPublishers.ofByteArray(tenth))
                                    .outcome()))
                    .containsOnly("200", "busy");

            var exhausting = Together.inBackground(() -> node.inside(() -> Stream.generate(() -> new byte[1 << 20])
                    .limit(1000)
                    .toList()
                    .size()));
            await().atMost(Duration.ofMinutes(1)).until(() -> !node.isAlive() && exhausting.isCompletedExceptionally());
            assertThat(node.output()).contains("OutOfMemoryError");
            node.start();
            assertThat(upload.apply(largest).expect(201).number("created")).isZero();
        }
    }

    @Test
    void aReadOnlyMySqlShowsInHealthAndMailAsksForNoMoreThanItNeeds() {
        Database database = MySql.require().database("limits");
        var smtp = new ScriptedSmtp(Duration.ZERO);
        try (Node node = new Node("limits-mysql")
                .with(database.settings())
                .with(smtp.settings())
                .start()) {
            long job = Employer.on(node).job(1);
            database.update("SET GLOBAL super_read_only = ON");
            try {
                await().until(() -> node.anonymous().get("//health/ready").status() == 503);
                assertThat(node.anonymous().get("//health/ready").body()).contains("takes no writes");
                node.anonymous().get("/jobs/" + job).expect(200);
            } finally {
                database.update("SET GLOBAL read_only = OFF");
            }
            await().until(node::isHealthy);

            smtp.refusals.put("gone@example.org", "550 5.1.1 User unknown");
            smtp.refusals.put("later@example.org", "553 5.7.1 Sender address rejected: not logged in");
            Stream.of("ann", "josé", "gone", "later")
                    .forEach(name -> node.anonymous()
                            .post("/registrations", Map.of("email", name + "@example.org", "name", name))
                            .expect(202));
            await().atMost(Duration.ofSeconds(30))
                    .until(() -> node.admin().all("/mails?recipient=later@example.org").stream()
                            .anyMatch(mail -> mail.get("attempts").asInt() > 1));

            assertThat(smtp.accepted).containsExactlyInAnyOrder("ann@example.org", "josé@example.org");
            assertThat(List.copyOf(smtp.begun))
                    .filteredOn(mail -> mail.mailFrom().contains("SMTPUTF8"))
                    .extracting(ScriptedSmtp.Envelope::recipient)
                    .containsExactly("josé@example.org");
            assertThat(node.admin().all("/mails?state=FAILED"))
                    .extracting(mail -> mail.get("recipient").asString())
                    .containsExactly("gone@example.org");
        }
    }

    @Test
    void whatIsJustWithinALimitWorksAndBodiesCannotFillTheHeap() {
        try (Node node = new Node("limits-within").start()) {
            Employer employer = Employer.on(node);
            String imports = "/organizations/" + employer.id() + "/job-imports?timeZone=UTC&dryRun=true";
            Oversized.withinEachLimit()
                    .forEach(file -> employer.coordinator()
                            .post(imports, HttpRequest.BodyPublishers.ofByteArray(file))
                            .expect(200));
            employer.coordinator()
                    .post(imports, HttpRequest.BodyPublishers.ofByteArray(Oversized.padded(2000)))
                    .expect(413, "body-too-large");

            assertThat(heldBodies(node, "/api/v1/jobs", 1, 15)).containsOnly("401");
            assertThat(heldBodies(node, "/api/v1/jobs", 1, 600)).containsOnly("401", "503");
            assertThat(heldBodies(node, "/api/v1" + imports, 10, 4)).containsOnly("401");
            assertThat(heldBodies(node, "/api/v1" + imports, 10, 60)).containsOnly("401", "503");
            employer.worker().signUp(employer.job(1)).expect(201);
        }
    }

    /** The statuses for so many bodies, all of which wait for their last byte at the same time. */
    private static List<String> heldBodies(Node node, String path, int megabytes, int count) {
        String allButOne = " ".repeat((megabytes << 20) - 1);
        List<SlowSender> senders = Stream.generate(() -> new SlowSender(node, path, megabytes << 20).send(allButOne))
                .limit(count)
                .toList();
        return senders.stream()
                .map(sender -> {
                    try (sender) {
                        return sender.send(" ").answer().substring(9, 12);
                    }
                })
                .toList();
    }
}
