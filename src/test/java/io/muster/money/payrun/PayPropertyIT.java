package io.muster.money.payrun;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Random steps on a few shifts. After each, what the API says was earned and adjusted is what live runs have plus what the next run would take or leave out. */
class PayPropertyIT extends OverHttp {

    private final List<Long> signUps = new ArrayList<>();
    private final Map<Long, String> runs = new LinkedHashMap<>();
    private final Set<String> seen = new TreeSet<>();
    private Agency agency;
    private List<Client> workers;

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void theInvariantHoldsAfterEachStep(long seed) {
        var random = new Random(seed);
        agency = new Agency(employer);
        workers = List.of(employer.member(), employer.member());
        for (int day = 1; day <= 3; day++) {
            long job = agency.job(
                    day, List.of("hourlyRate", "shiftRate", "pieceRate").get(day - 1), "17.33");
            workers.forEach(worker -> signUps.add(employer.atWork(job, worker.accountId())));
        }
        for (int step = 0; step < 90; step++) {
            step(random);
            workers.forEach(this::assertAddsUp);
            Cluster.first().assertPayAddsUp();
        }
        runs.forEach((id, made) -> assertThat(frozenPartOf(id)).isEqualTo(made));
        assertThat(seen).contains("finish", "correct", "undo", "adjust", "run", "paid", "void");
    }

    private void step(Random random) {
        long signUp = signUps.get(random.nextInt(signUps.size()));
        long run =
                runs.isEmpty() ? 0 : List.copyOf(runs.keySet()).get(Math.max(0, runs.size() - 1 - random.nextInt(3)));
        String step = List.of(
                        "finish", "finish", "correct", "correct", "approve", "undo", "adjust", "run", "run", "paid",
                        "void")
                .get(random.nextInt(11));
        int day = random.nextInt(1, 4);
        Reply reply = switch (step) {
            case "finish", "approve" -> coordinator.move(signUp, step);
            case "undo" -> coordinator.post("/sign-ups/" + signUp + "/undo", Map.of("expectedStatus", "FINISHED"));
            case "correct" ->
                agency.correct(signUp, signUps.indexOf(signUp) >= 4 ? "pieces" : "breakMinutes", random.nextInt(200));
            case "adjust" ->
                agency.adjust(
                        workers.get(random.nextInt(2)),
                        List.of("bonus", "deduction", "advance").get(random.nextInt(3)),
                        random.nextInt(1, 90) + ".07");
            case "run" -> agency.run(day, day + random.nextInt(3));
            default -> agency.close(run, step);
        };
        assertThat(reply.status()).as("%s", reply).isIn(200, 201, 404, 409);
        if (reply.status() < 400) {
            seen.add(step);
            if (step.equals("run")) {
                assertThat(reply.json().get("workers").findValuesAsString("amount"))
                        .noneMatch(amount -> amount.startsWith("-"));
                runs.put(reply.id(), frozenPartOf(reply.id()));
            }
        }
    }

    private void assertAddsUp(Client worker) {
        BigDecimal earned = sum(worker.all("/me/sign-ups").stream()
                .filter(signUp -> signUp.get("status").asString().equals("FINISHED"))
                .map(signUp -> signUp.get("pay")));
        Map<Boolean, List<JsonNode>> adjustments =
                coordinator.all(employer.path() + "/adjustments?workerId=" + worker.accountId()).stream()
                        .collect(Collectors.partitioningBy(
                                one -> one.get("kind").asString().equals("bonus")));
        BigDecimal inRuns = sum(worker.all("/accounts/" + worker.accountId() + "/statements").stream()
                .flatMap(statement -> statement.get("lines").valueStream()));
        JsonNode next = agency.preview(1, 3, "CNY").json();
        BigDecimal open = sum(Stream.concat(
                        next.get("workers").valueStream(), next.get("leftOut").valueStream())
                .filter(one -> one.get("workerId").asLong() == worker.accountId()
                        && !one.get("amount").isNull()));

        assertThat(earned.add(sum(adjustments.get(true).stream())).subtract(sum(adjustments.get(false).stream())))
                .isEqualByComparingTo(inRuns.add(open));
    }

    private String frozenPartOf(long run) {
        JsonNode json = coordinator.get("/pay-runs/" + run).json();
        return json.get("total") + " " + json.get("workers")
                + workers.stream()
                        .map(worker -> worker.get("/pay-runs/" + run + "/statements/" + worker.accountId())
                                .json()
                                .path("lines"))
                        .toList();
    }

    private static BigDecimal sum(Stream<JsonNode> parts) {
        return parts.map(part -> new BigDecimal(part.get("amount").asString()))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
