package io.muster.attendance.timerecord;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.money.payrun.Agency;
import io.muster.people.account.Owner;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.DoorPhone;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Scans that arrive late, twice or in the wrong order. The shift was from ten to two hours ago. */
class PunchesIT extends OverHttp {
    private DoorPhone phone;
    private Client worker;
    private long job;
    private long signUp;

    @BeforeEach
    void openTheDoor() {
        phone = DoorPhone.of(employer);
        worker = employer.worker();
        job = employer.shift(-10, -2, "capacity", 1);
        signUp = employer.walkIn(job, worker.accountId());
    }

    @Test
    void aCheckOutThatArrivesAfterTheRosterWasFinishedCounts() {
        tap("CHECK_IN", -10);
        coordinator
                .post("/jobs/" + job + "/sign-ups/finish", Map.of("entries", List.of(Map.of("signUpId", signUp))))
                .expect(200);

        assertThat(tap("FINISH", -5).text("done")).isEqualTo("true");

        assertThat(read("/pay/paidMinutes", "/pay/needsReview")).containsExactly("300", "false");
        assertThat(worker.get(path("/punches")).texts("/items/0/kind", "/items/1/kind", "/items/1/source"))
                .containsExactly("in", "out", "door");
    }

    @Test
    void aTimeThatACoordinatorTypedStaysAndTheReviewShowsBoth() {
        tap("CHECK_IN", -10);
        coordinator.post(path("/finish"), Map.of("at", Employer.hour(-2))).expect(200);

        Stream.of(1, 2)
                .forEach(again -> assertThat(
                                tap("FINISH", -5, "key", "lost answer").text("text"))
                        .contains("Already checked out"));

        assertThat(read("/pay/paidMinutes", "/pay/reviewReasons/0")).containsExactly("480", "punch-differs");
        assertThat(coordinator.all(path("/punches"))).hasSize(3);
        assertThat(phone.page().open("/admin/sign-up?id=" + signUp).body())
                .contains("A scan or tap is over 15 minutes", "The times that count", clock(-5), clock(-2));
    }

    @Test
    void aCheckOutThatOvertakesItsCheckInWaitsForIt() {
        assertThat(tap("FINISH", -3, "breakMinutes", "30").text("text")).contains("No check-in is known");
        assertThat(employer.statusOf(signUp)).isEqualTo("ADMITTED");

        tap("CHECK_IN", -9);

        assertThat(read("status", "/pay/paidMinutes", "/pay/needsReview")).containsExactly("FINISHED", "330", "false");
    }

    @Test
    void doorStaffsTimesAreKeptAlsoWhenTheApiRefusesTheirStep() {
        Client door = employer.member();
        coordinator
                .patch(employer.pathOf(door.accountId()), Map.of("role", "door"))
                .expect(200);

        door.post(path("/finish"), Map.of("at", Employer.hour(-4))).expect(409, "illegal-transition");
        door.post(path("/check-in"), Map.of("at", Employer.hour(-9))).expect(200);
        door.post(path("/check-in"), Map.of("at", Employer.hour(-10))).expect(409, "illegal-transition");

        assertThat(read("status", "/pay/paidMinutes", "/pay/reviewReasons/0"))
                .containsExactly("FINISHED", "360", "punch-differs");
    }

    @Test
    void aScanFromAPhoneThatWasOfflineForDaysCounts() {
        long old = employer.shift(-80, -72);
        long id = employer.atWork(old, worker.accountId());

        phone.send(old, id, "FINISH", Employer.hour(-70));

        assertThat(coordinator.get("/sign-ups/" + id).texts("/pay/paidMinutes", "/pay/reviewReasons/0"))
                .containsExactly("600", "too-long");
    }

    @Test
    void aPhonesUndoTakesBackItsOwnTapAndNotAnotherDoors() {
        DoorPhone.of(employer).send(job, signUp, "CHECK_IN", Employer.hour(-9));
        tap("CHECK_IN", -10, "key", "slip");
        tap("UNDO", -10, "undoes", "slip", "seen", "CHECKED_IN");
        tap("FINISH", -6, "key", "second slip");
        tap("UNDO", -6, "undoes", "second slip", "seen", "FINISHED");
        tap("FINISH", -2);

        assertThat(read("/pay/paidMinutes", "/pay/needsReview")).containsExactly("420", "false");
        assertThat(coordinator.all(path("/punches")))
                .filteredOn(punch -> !punch.get("undoneAt").isNull())
                .hasSize(2);
    }

    @Test
    void somebodyWhoWorkedAlthoughTheirPlaceWasGivenAwayIsNamedUntilThatIsSettled() {
        coordinator
                .post(path("/replace"), Map.of("workerId", employer.member().accountId()))
                .expect(201);
        assertThat(employer.statusOf(signUp)).isEqualTo("NO_SHOW");

        tap("CHECK_IN", -10);
        tap("FINISH", -2);

        assertThat(leftOut()).contains(signUp);
        coordinator.post(path("/punches/undo")).expect(200);
        assertThat(leftOut()).doesNotContain(signUp);

        tap("FINISH", -3);
        tap("CHECK_IN", -9);
        coordinator.patch("/jobs/" + job, Map.of("capacity", 2)).expect(200);
        assertThat(coordinator.move(signUp, "check-in").expect(200).texts("status", "/pay/paidMinutes"))
                .containsExactly("FINISHED", "360");
        coordinator.post(path("/punches/undo")).expect(409, "illegal-transition");
    }

    @Test
    void replacingGivesAWronglyRejectedWorkerTheirSignUpBack() {
        long coming = employer.job(1);
        long rejected = worker.signUp(coming).id();
        coordinator.move(rejected, "reject").expect(200);
        long holder = employer.worker().signUp(coming).id();

        assertThat(coordinator
                        .post("/sign-ups/" + holder + "/replace", Map.of("workerId", worker.accountId()))
                        .expect(201)
                        .texts("id", "status"))
                .containsExactly("" + rejected, "PENDING");
        assertThat(employer.statusOf(holder)).isEqualTo("CANCELLED");
    }

    @Test
    void aWorkerStillHasTheirCodeAfterTheScheduledEnd() {
        Owner ann = Owner.on(Cluster.first());
        long own = employer.atWork(employer.shift(-9, -1), ann.id());

        assertThat(ann.visitor(Cluster.first()).open("/me").body()).contains("/ticket?id=" + own);
    }

    @Test
    void aCountThatStandsOutIsFlaggedAlsoIfItWasEnteredFirst() {
        long pieces = new Agency(employer).job(1, "pieceRate", "0.35");

        List<Long> ids = Stream.of(6500, 650, 650)
                .map(count -> coordinator
                        .post(
                                "/sign-ups/"
                                        + employer.atWork(
                                                pieces, employer.worker().accountId()) + "/finish",
                                Map.of("pieces", count))
                        .expect(200)
                        .id())
                .toList();

        assertThat(ids)
                .extracting(id -> coordinator
                        .get("/sign-ups/" + id)
                        .json()
                        .at("/pay/reviewReasons")
                        .toString())
                .containsExactly("[\"many-pieces\"]", "[]", "[]");
    }

    private Reply tap(String step, int hour, String... more) {
        return phone.send(job, signUp, step, Employer.hour(hour), more);
    }

    private String path(String rest) {
        return "/sign-ups/" + signUp + rest;
    }

    private List<String> read(String... fields) {
        return coordinator.get(path("")).texts(fields);
    }

    private List<Long> leftOut() {
        return coordinator
                .post(
                        employer.path() + "/pay-runs?dryRun=true",
                        Map.of("from", "2999-01-01", "to", "2999-01-01", "currency", "EUR"))
                .json()
                .get("leftOut")
                .valueStream()
                .map(one -> one.get("signUpId").asLong())
                .toList();
    }

    private static String clock(int hour) {
        return DateTimeFormatter.ofPattern("HH:mm").format(Employer.hour(hour).atZone(ZoneId.of("Europe/Berlin")));
    }
}
