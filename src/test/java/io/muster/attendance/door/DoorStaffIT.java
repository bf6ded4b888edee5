package io.muster.attendance.door;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.people.account.Owner;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.DoorPhone;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Visitor;
import io.muster.web.AdminViews;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DoorStaffIT extends OverHttp {
    private final String number = Employer.newNumber();
    private Client door;
    private Visitor page;
    private long job;
    private long signUp;
    private long workerId;

    @BeforeEach
    void staffTheDoor() {
        String own = Employer.newNumber();
        door = employer.joiner("Door", own);
        coordinator
                .patch(employer.pathOf(door.accountId()), Map.of("role", "door"))
                .expect(200);
        page = Visitor.loggedIn(Cluster.first(), own, Owner.PASSWORD);
        workerId = admin.post(
                        "/accounts", Map.of("name", "Ann", "phone", number, "email", "door-" + Employer.newAddress()))
                .id();
        job = employer.shift(-2, 2, "hourlyRate", "37.25");
        signUp = employer.walkIn(job, workerId);
    }

    @Test
    void theyCheckInAndOutAndLearnOnlyTheName() {
        Map<String, String> scan = Map.of(
                "code", coordinator.get("/sign-ups/" + signUp + "/ticket").text("code"));
        long second = employer.walkIn(job, employer.worker().accountId());
        for (Reply reply : List.of(
                door.post("/jobs/" + job + "/check-ins", scan),
                door.post("/jobs/" + job + "/check-outs", scan),
                door.move(second, "check-in"),
                door.move(second, "finish"))) {
            assertThat(reply.expect(200).body()).contains("\"pay\":null").doesNotContain(number, "@", "37.25");
        }
        assertThat(coordinator.get("/sign-ups/" + signUp).text("/pay/hourlyRate"))
                .isEqualTo("37.25");

        door.post("/sign-ups/" + employer.walkIn(job, door.accountId()) + "/check-in", Map.of("at", Employer.hour(-4)))
                .expect(403, "forbidden");

        Employer other = Employer.on(Cluster.first());
        door.move(other.walkIn(other.shift(-2, 2), other.worker().accountId()), "check-in")
                .expect(403, "forbidden");
        coordinator
                .patch(employer.pathOf(door.accountId()), Map.of("role", "worker"))
                .expect(200);
        door.post("/jobs/" + job + "/check-ins", scan).expect(403, "forbidden");
    }

    @Test
    void theirPagesHaveNoPayNoContactAndNoWayToTheRest() {
        assertThat(page.open("/admin").expect(303).header("Location")).isEqualTo("/admin/doors");
        assertThat(page.open("/admin/doors").expect(200).body()).contains("/admin/door?id=" + job);
        page.open("/admin/door?id=" + job).expect(200);
        assertThat(step("NO_SHOW")).contains("does not have the right");
        assertThat(step("UNDO")).contains("only your own last step");
        assertThat(step("CHECK_IN")).contains("Ann is checked in");
        assertThat(step("UNDO")).contains("Taken back");
        coordinator.move(signUp, "check-in").expect(200);
        assertThat(step("FINISH") + step("UNDO")).contains("Taken back");
        assertThat(step("UNDO")).contains("only your own last step");
        assertThat(step("FINISH"))
                .containsPattern("Ann has finished: [^F]*\\d\\d:\\d\\d")
                .doesNotContain("37.25");
        assertThat(step("CHECK_IN")).contains("They have checked out");
        coordinator
                .post(
                        "/sign-ups/" + signUp + "/correct",
                        Map.of("hourlyRate", "38.25", "currency", "EUR", "reason", "Raise"))
                .expect(200);
        assertThat(step("UNDO")).contains("only your own last step");

        assertThat(page.open("/admin/door?id=" + job).body()
                        + page.open("/admin/passage?job=" + job).body())
                .contains("Ann", "\"workerId\":" + workerId)
                .doesNotContain(
                        number.substring(3),
                        "@example.org",
                        "37.25",
                        "38.25",
                        "/admin/pay",
                        "/admin/edit",
                        "/admin/pick");
        Stream.concat(
                        AdminViews.addresses(admin, job, signUp, workerId).stream(),
                        Stream.of(
                                "/admin/download?job=" + job,
                                "/admin/download?members=" + employer.id(),
                                "/admin.xhtml"))
                .filter(address -> !address.matches("/admin(/(doors?|desk|site-code)\\b.*)?"))
                .forEach(address -> page.open(address).expect(403));
        long foreign = Employer.on(Cluster.first()).job(1);
        Stream.of("/admin/door?id=", "/admin/passage?job=")
                .forEach(address -> page.open(address + foreign).expect(403));
    }

    @Test
    void theirOwnTimesNeedAReviewUnlessTheyPunchAtOnce() {
        long own = employer.walkIn(job, door.accountId());
        new DoorPhone(page).send(job, own, "CHECK_IN", Employer.hour(-2));
        long sentHome = employer.atWork(employer.shift(-12, -4), door.accountId());
        coordinator.move(sentHome, "finish").expect(200);

        assertThat(coordinator.move(own, "finish").text("/pay/reviewReasons/0")).isEqualTo("unconfirmed");
        door.move(sentHome, "finish").expect(409, "illegal-transition");
        assertThat(coordinator.get("/sign-ups/" + sentHome).texts("/pay/paidMinutes", "/pay/needsReview"))
                .containsExactly("480", "false");
    }

    private String step(String step) {
        return page.submit(
                        "/admin/passage",
                        "job",
                        String.valueOf(job),
                        "signUp",
                        String.valueOf(signUp),
                        "step",
                        step,
                        "key",
                        UUID.randomUUID().toString())
                .expect(200)
                .body();
    }
}
