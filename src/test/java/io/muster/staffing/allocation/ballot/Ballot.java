package io.muster.staffing.allocation.ballot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Maps;
import io.muster.testing.Employer;
import io.muster.testing.Machine;
import io.muster.testing.Reply;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import tools.jackson.databind.JsonNode;

/** A job with a draw, as a test enters it and checks it. */
public record Ballot(Employer employer, long jobId) {
    public static Ballot of(Employer employer, int capacity, Object... changes) {
        return new Ballot(
                employer,
                employer.job(
                        capacity,
                        Stream.concat(Stream.of("drawAt", Employer.hour(20)), Stream.of(changes))
                                .toArray()));
    }

    /** With the JDK's own HMAC, and none of Muster's code. */
    public static List<Long> orderOf(String seed, Map<Long, String> tickets) {
        return Machine.unchecked(() -> {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(HexFormat.of().parseHex(seed), "HmacSHA256"));
            Map<Long, BigInteger> lots = Maps.toMap(
                    tickets.keySet(),
                    id -> new BigInteger(1, mac.doFinal(tickets.get(id).getBytes(UTF_8))));
            return tickets.keySet().stream()
                    .sorted(Comparator.comparing(lots::get))
                    .toList();
        });
    }

    /** The order that follows from the seed and the published tickets, once it is drawn. */
    public List<Long> orderOf(Collection<Long> entrants) {
        String seed = awaitDraw();
        Map<Long, String> tickets = employer.coordinator().all("/jobs/" + jobId + "/ballot").stream()
                .collect(Collectors.toMap(
                        entry -> entry.get("workerId").asLong(),
                        entry -> entry.get("ticket").asString()));
        assertThat(tickets).containsOnlyKeys(entrants);
        return orderOf(seed, tickets);
    }

    public Ballot drawSoon() {
        await().pollDelay(Duration.ZERO)
                .until(() -> employer.coordinator()
                                .patch(
                                        "/jobs/" + jobId,
                                        Map.of("drawAt", Instant.now().plusMillis(600)))
                                .status()
                        == 200);
        return this;
    }

    /** Returns the seed, once it is shown and fits its hash. */
    public String awaitDraw() {
        Reply job = await().atMost(Duration.ofMinutes(1))
                .until(
                        () -> employer.coordinator().get("/jobs/" + jobId),
                        reply -> reply.json().hasNonNull("seed"));
        assertThat(HexFormat.of()
                        .formatHex(Machine.unchecked(() -> MessageDigest.getInstance("SHA-256")
                                .digest(HexFormat.of().parseHex(job.text("seed"))))))
                .isEqualTo(job.text("seedHash"));
        return job.text("seed");
    }

    /** Those with a place by id, and then the line in its order. */
    public List<Long> standing() {
        return employer.roster(jobId).stream()
                .filter(entry -> !entry.get("status").asString().equals("CANCELLED"))
                .sorted(Comparator.comparing(
                                (JsonNode entry) -> entry.path("position").asInt(0))
                        .thenComparing(entry -> entry.get("workerId").asLong()))
                .map(entry -> entry.get("workerId").asLong())
                .toList();
    }

    /** That there was one draw, and that it is the one which follows from the seed. */
    public void assertDrawnFairly(Collection<Long> entrants, int places) {
        List<Long> order = orderOf(entrants);
        assertThat(standing())
                .containsExactlyElementsOf(Stream.concat(
                                order.stream().limit(places).sorted(),
                                order.stream().skip(places))
                        .toList());
        assertThat(employer.admin().all("/jobs/" + jobId + "/ballot"))
                .extracting(entry -> entry.get("workerId").asLong())
                .containsExactlyElementsOf(order);
        assertThat(employer.admin().all("/jobs/" + jobId + "/history"))
                .extracting(entry -> entry.get("action").asString())
                .containsOnlyOnce("drawn")
                .filteredOn("allotted"::equals)
                .hasSize(places);
    }
}
