package io.muster.attendance.timerecord;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.people.account.Owner;
import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Smtp;
import io.muster.testing.Together;
import io.muster.testing.Visitor;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Pay that is wrong is flagged, and can be put right. */
class WrongPayIT extends OverHttp {
    private Owner ann;

    @BeforeEach
    void meetTheWorker() {
        ann = Owner.on(Cluster.first());
    }

    @Test
    void twelveHoursForEightAreFlaggedOnBothShiftsUntilOneIsCorrected() {
        long morning = employer.atWork(employer.shift(-10, -6), ann.id());
        long afternoon = employer.atWork(employer.shift(-6, -2), ann.id());
        assertThat(post(afternoon, "finish").text("/pay/needsReview")).isEqualTo("false");

        assertThat(post(morning, "finish", "at", Employer.hour(-2))
                        .texts("/pay/paidMinutes", "/pay/paidTwice", "/pay/needsReview"))
                .containsExactly("480", "true", "true");
        assertThat(flagged(afternoon)).isTrue();

        post(morning, "correct", "finishedAt", Employer.hour(-6).plusSeconds(59), "reason", "Left at noon");
        assertThat(List.of(flagged(morning), flagged(afternoon))).containsOnly(false);
        assertThat(coordinator.all("/sign-ups/" + afternoon + "/history"))
                .extracting(entry -> entry.get("action").asString())
                .endsWith("finished", "flagged", "flagged");
    }

    @Test
    @Alone
    void twoShiftsThatAreFinishedAtOnceOnTwoNodesStillSeeEachOther() throws Exception {
        List<Long> shifts = List.of(
                employer.atWork(employer.shift(-10, -6), ann.id()), employer.atWork(employer.shift(-6, -2), ann.id()));
        Database database = Cluster.database();
        Client elsewhere = coordinator.on(Cluster.second());
        Map<String, Instant> late = Map.of("at", Employer.hour(-2));
        // Once before, so that the other node is quick about it.
        elsewhere
                .post(
                        "/sign-ups/"
                                + employer.atWork(
                                        employer.shift(-6, -2),
                                        employer.worker().accountId()) + "/finish",
                        late)
                .expect(200);
        try (var slow = database.before("INSERT", "history", "NEW.sign_up_id = " + shifts.get(0), "DO SLEEP(1)")) {
            CompletableFuture<Reply> first =
                    Together.inBackground(() -> coordinator.post("/sign-ups/" + shifts.get(0) + "/finish", late));
            await().pollInterval(Duration.ofMillis(10))
                    .until(() -> first.isDone()
                            || database.number(
                                            "SELECT COUNT(*) FROM information_schema.processlist WHERE db = DATABASE() AND state = 'User sleep'")
                                    > 0);
            elsewhere.post("/sign-ups/" + shifts.get(1) + "/finish", late).expect(200);
            first.join().expect(200);
        }
        assertThat(shifts).allMatch(this::flagged);
    }

    @Test
    void anApprovalHoldsUntilTheNextChange() {
        long signUp = employer.atWork(employer.shift(-12, -8), ann.id());
        post(signUp, "finish", "at", Employer.hour(-1));
        assertThat(flagged(signUp)).isTrue();

        post(signUp, "approve");
        post(signUp, "approve");
        assertThat(flagged(signUp)).isFalse();
        assertThat(coordinator.all("/sign-ups/" + signUp + "/history"))
                .extracting(entry -> entry.get("action").asString())
                .containsOnlyOnce("approved");

        post(signUp, "correct", "breakMinutes", 30, "reason", "Lunch");
        assertThat(flagged(signUp)).isTrue();
    }

    @Test
    void aWrongOrMissingRateIsCorrectedAndTheWorkerSeesWhatIsBehindTheAmount() {
        long signUp = employer.atWork(employer.shift(-10, -2, "hourlyRate", null, "currency", null), ann.id());
        post(signUp, "finish", "breakMinutes", 30);
        coordinator
                .post("/sign-ups/" + signUp + "/correct", Map.of("hourlyRate", "1.85", "reason", "Rate"))
                .expectInvalid("currency");
        post(signUp, "correct", "hourlyRate", "1.85", "currency", "eur", "reason", "Rate");

        assertThat(post(signUp, "correct", "hourlyRate", "18.5", "reason", "Typo")
                        .texts("/pay/hourlyRate", "/pay/amount"))
                .containsExactly("18.50", "138.75");
        assertThat(ann.visitor(Cluster.first()).open("/me").body())
                .contains("30 min break", "€18.50 an hour", "€138.75");
    }

    @Test
    void threeHoursAfterTheShiftAFinishMeansItsEndAndAScanIsOvertimeToReview() {
        long job = employer.shift(-11, -3);
        long byApi = employer.atWork(job, ann.id());
        long atDoor = employer.atWork(job, employer.worker().accountId());
        Map<String, Object> scan = Map.of(
                "code", coordinator.get("/sign-ups/" + atDoor + "/ticket").text("code"), "breakMinutes", 30);

        assertThat(post(byApi, "finish", "breakMinutes", 30).text("/pay/paidMinutes"))
                .isEqualTo("450");
        assertThat(coordinator
                        .post("/jobs/" + job + "/check-outs", scan)
                        .expect(200)
                        .texts("workerName", "/pay/reviewReasons/0"))
                .containsExactly("Worker", "too-long");
        assertThat(post(atDoor, "approve").json().at("/pay/paidMinutes").asLong())
                .isGreaterThanOrEqualTo(630);
        assertThat(coordinator
                        .post("/jobs/" + job + "/check-outs", scan)
                        .expect(409, "already-checked-out")
                        .text("workerName"))
                .isEqualTo("Worker");
    }

    @Test
    void cancellingAJobEndsACheckInBeforeItsStartAndPaysOneAfterItUntilNow() {
        long coming = employer.shift(24, 32, "title", "Coming");
        long early = employer.walkIn(coming, ann.id());
        post(early, "check-in");
        long running = employer.shift(-2, 6, "title", "Running");
        long atWork = employer.atWork(running, ann.id());

        Stream.of(coming, running)
                .forEach(job -> coordinator.post("/jobs/" + job + "/cancel").expect(200));

        assertThat(coordinator.get("/sign-ups/" + early).body()).contains("CANCELLED", "\"pay\":null");
        Reply stopped = coordinator.get("/sign-ups/" + atWork);
        assertThat(stopped.texts("status", "/pay/needsReview")).containsExactly("FINISHED", "true");
        assertThat(Instant.parse(stopped.text("finishedAt"))).isBetween(Employer.hour(0), Instant.now());
        Stream.of("Coming", "Running").forEach(title -> Smtp.awaitMail(ann.email(), "Cancelled: " + title));
        assertThat(ann.visitor(Cluster.first()).open("/me").body().split("This shift is cancelled", -1))
                .hasSize(3);
        post(atWork, "undo");
        assertThat(post(atWork, "finish").text("/pay/needsReview")).isEqualTo("true");
    }

    @Test
    void myShiftsTotalWhatIsFinishedAndPageByDate() {
        long finishedEarly = employer.atWork(employer.shift(-2, 6, "title", "Day 0."), ann.id());
        post(finishedEarly, "finish", "at", Employer.hour(-1));
        employer.atWork(employer.shift(-24, -20, "title", "Day 1."), ann.id());
        IntStream.rangeClosed(2, 21)
                .map(i -> i * 7 % 20 + 2)
                .forEach(day -> employer.walkIn(
                        employer.shift(-24 * day, -24 * day + 1, "title", "Day " + day + "."), ann.id()));
        Visitor browser = ann.visitor(Cluster.first());

        String first = browser.open("/me").body();
        String second = browser.open(first.replaceFirst("(?s).*href=\"(/me\\?before=[^\"]+).*", "$1"))
                .body();

        assertThat(first)
                .containsPattern("in all</span><strong>1 h 0 min</strong><strong>€20.00")
                .containsOnlyOnce("An estimate");
        assertThat(Pattern.compile("Day (\\d+)\\.")
                        .matcher(first + second)
                        .results()
                        .map(found -> Integer.valueOf(found.group(1))))
                .containsExactlyElementsOf(IntStream.rangeClosed(0, 21).boxed().toList());
    }

    private boolean flagged(long signUp) {
        return coordinator
                .get("/sign-ups/" + signUp)
                .json()
                .at("/pay/needsReview")
                .asBoolean();
    }

    private Reply post(long signUp, String step, Object... fields) {
        return coordinator
                .post(
                        "/sign-ups/" + signUp + "/" + step,
                        IntStream.range(0, fields.length / 2)
                                .boxed()
                                .collect(Collectors.toMap(i -> fields[2 * i], i -> fields[2 * i + 1])))
                .expect(200);
    }
}
