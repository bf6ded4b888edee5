package io.muster.staffing.signup;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Random steps, undos and corrections, with the stored state held against a count of every single minute. */
class MendingPropertyIT extends OverHttp {
    private static final List<String> STEPS = List.of(
            "add",
            "add",
            "admit",
            "reject",
            "cancel",
            "no-show",
            "check-in",
            "finish",
            "undo",
            "undo",
            "correct",
            "correct",
            "approve");

    @ParameterizedTest
    @ValueSource(longs = {13, 14})
    void placesOverlapAndPaidMinutesStayRight(long seed) {
        var random = new Random(seed);
        Map<Long, Integer> startByJob = new LinkedHashMap<>();
        for (int start : List.of(-20, -18, -16, -12)) {
            startByJob.put(
                    employer.shift(start, start + 4, "capacity", 2, "autoAdmit", start % 4 == 0 && start != -12),
                    start);
        }
        List<Long> jobs = List.copyOf(startByJob.keySet());
        List<Client> workers = employer.workers(3);
        var approved = new HashMap<Long, List<JsonNode>>();
        var made = new TreeSet<String>();
        List<JsonNode> state = List.of();

        for (int turn = 0; turn < 220; turn++) {
            String step = state.isEmpty() ? "add" : STEPS.get(random.nextInt(STEPS.size()));
            JsonNode target = state.isEmpty() ? null : state.get(random.nextInt(state.size()));
            // Left to chance, few would get as far as their pay.
            if (target != null && random.nextBoolean()) {
                step = Map.of(
                                "PENDING",
                                random.nextInt(3) == 0 ? "reject" : "admit",
                                "ADMITTED",
                                random.nextInt(3) == 0 ? "no-show" : "check-in",
                                "CHECKED_IN",
                                "finish",
                                "FINISHED",
                                random.nextInt(3) == 0 ? "undo" : step)
                        .getOrDefault(target.get("status").asString(), step);
            }
            Reply reply = step.equals("add")
                    ? admin.post(
                            "/jobs/" + jobs.get(random.nextInt(jobs.size())) + "/sign-ups",
                            Map.of(
                                    "workerId",
                                    workers.get(random.nextInt(workers.size())).accountId(),
                                    "walkIn",
                                    true))
                    : coordinator.post(
                            "/sign-ups/" + target.get("id") + "/" + step,
                            bodyOf(
                                    step,
                                    Employer.hour(
                                            startByJob.get(target.get("jobId").asLong())),
                                    random));
            assertThat(reply.status()).as("%s", reply).isIn(200, 201, 400, 409);
            if (reply.status() < 300) {
                made.add(step);
                state = jobs.stream()
                        .flatMap(job -> employer.roster(job).stream())
                        .toList();
                approved.remove(reply.id());
                if (step.equals("approve")) {
                    approved.put(reply.id(), state);
                }
                checkPlaces(state, startByJob);
                if (checkPay(state, approved)) {
                    made.add("a minute paid twice");
                }
            }
        }
        assertThat(made).containsAll(STEPS).contains("a minute paid twice");
        assertKeptFiguresAreRight();
    }

    private static Map<String, Object> bodyOf(String step, Instant start, Random random) {
        Instant in = start.plusSeconds(random.nextInt(-7200, 3600));
        Instant out = start.plusSeconds(random.nextInt(3 * 3600, 9 * 3600));
        return switch (step) {
            case "check-in" -> Map.of("at", in);
            case "finish" -> random.nextInt(3) == 0 ? Map.of() : Map.of("at", out, "breakMinutes", random.nextInt(45));
            case "correct" ->
                List.<Map<String, Object>>of(
                                Map.of("checkedInAt", in, "reason", "In"),
                                Map.of("finishedAt", out, "reason", "Out"),
                                Map.of("hourlyRate", random.nextInt(10, 30) + ".55", "reason", "Rate"))
                        .get(random.nextInt(3));
            default -> Map.of();
        };
    }

    private static void checkPlaces(List<JsonNode> state, Map<Long, Integer> startByJob) {
        List<JsonNode> seated = state.stream()
                .filter(signUp ->
                        SignUpStatus.valueOf(signUp.get("status").asString()).occupiesPlace())
                .toList();
        assertThat(seated.stream()
                        .collect(Collectors.groupingBy(signUp -> signUp.get("jobId")))
                        .values())
                .allMatch(roster -> roster.size() <= 2);
        assertThat(seated.stream()
                        .flatMap(signUp -> IntStream.range(0, 4)
                                .mapToObj(hour -> signUp.get("workerId") + " at "
                                        + (startByJob.get(signUp.get("jobId").asLong()) + hour))))
                .doesNotHaveDuplicates();
    }

    /** Returns whether any minute is paid twice. {@code approved} has the state that each standing approval was given in. */
    private static boolean checkPay(List<JsonNode> state, Map<Long, List<JsonNode>> approved) {
        boolean any = false;
        for (JsonNode signUp : state) {
            JsonNode pay = signUp.get("pay");
            if (!signUp.get("status").asString().equals("FINISHED")) {
                assertThat(pay.isNull() || pay.get("needsReview").asBoolean())
                        .as("%s", signUp)
                        .isTrue();
                continue;
            }
            long minutes = minutesOf(signUp).size() - pay.get("breakMinutes").asLong();
            assertThat(pay.get("paidMinutes").asLong()).isEqualTo(minutes);
            assertThat(new BigDecimal(pay.get("amount").asString()))
                    .isEqualTo(new BigDecimal(pay.get("hourlyRate").asString())
                            .multiply(BigDecimal.valueOf(minutes))
                            .divide(BigDecimal.valueOf(60), 2, RoundingMode.HALF_UP));
            Set<Long> twice = sharedMinutes(signUp, state);
            assertThat(pay.get("paidTwice").asBoolean()).as("%s", signUp).isEqualTo(!twice.isEmpty());
            if (!pay.get("needsReview").asBoolean()) {
                assertThat(twice)
                        .as("unflagged minutes of %s", signUp)
                        .isSubsetOf(sharedMinutes(
                                signUp, approved.getOrDefault(signUp.get("id").asLong(), List.of())));
            } else {
                assertThat(!twice.isEmpty()
                                || pay.get("oddTimes").asBoolean()
                                || pay.get("paidMinutes").asLong() == 0)
                        .as("the cause of the flag on %s", signUp)
                        .isTrue();
            }
            any |= !twice.isEmpty();
        }
        return any;
    }

    private static Set<Long> sharedMinutes(JsonNode signUp, List<JsonNode> state) {
        Set<Long> own = minutesOf(signUp);
        return state.stream()
                .filter(other -> other.get("workerId").equals(signUp.get("workerId"))
                        && !other.get("id").equals(signUp.get("id"))
                        && !other.get("finishedAt").isNull())
                .flatMap(other -> minutesOf(other).stream())
                .filter(own::contains)
                .collect(Collectors.toSet());
    }

    private static Set<Long> minutesOf(JsonNode signUp) {
        Function<String, Long> minute =
                field -> Instant.parse(signUp.get(field).asString()).getEpochSecond() / 60;
        return LongStream.range(minute.apply("checkedInAt"), minute.apply("finishedAt"))
                .boxed()
                .collect(Collectors.toSet());
    }
}
