package io.muster.attendance.door;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.SettableClock;
import io.muster.testing.Together;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SelfCheckInIT extends OverHttp {
    private static final String YARD = "latitude=53.5453&longitude=9.9661";

    @Test
    void aSitesCodeChecksInToTheShiftThatIsDueAndASecondScanDoesNotCheckOut() {
        Client ann = employer.member();
        long later = employer.startingIn(400, 1, "location", "Dock 4", "selfCheckIn", true);
        long evening = ann.signUp(later).expect(201).id();
        long due = ann.signUp(employer.startingIn(20, 1, "location", "dock  4", "selfCheckIn", true))
                .expect(201)
                .id();
        String code = codeOf(later, "");

        assertThat(Together.times(
                        4,
                        i -> ann.post("/site-punches", Map.of("code", code))
                                .expect(200)
                                .texts("id", "status")))
                .containsOnly(List.of(String.valueOf(due), "CHECKED_IN"));

        assertThat(employer.statusOf(evening)).isEqualTo("ADMITTED");
        assertThat(ann.get("/sign-ups/" + due + "/punches").json().findValuesAsString("source"))
                .containsOnly("screen");
        assertThat(ann.inBrowser().get("//here?code=" + code).body())
                .contains("You checked in at")
                .doesNotContain("<button");
        employer.member().post("/site-punches", Map.of("code", code)).expect(409, "no-shift-due");
        ann.post(
                        "/site-punches",
                        Map.of(
                                "code",
                                codeOf(employer.startingIn(20, 1, "location", "Dock 5", "selfCheckIn", true), "")))
                .expect(409, "no-shift-due");
        ann.post("/site-punches", Map.of("code", code.replaceFirst("_s\\d+_", "_p_")))
                .expectInvalid("code");
        coordinator.get("/jobs/" + employer.job(1) + "/site-code").expect(409, "no-self-check-in");
    }

    @Test
    @Alone
    void aPhotoOfTheScreenIsRefusedTwoMinutesLater() throws Exception {
        Client ann = employer.member();
        long job = employer.startingIn(20, 1, "selfCheckIn", true);
        long place = ann.signUp(job).expect(201).id();
        String code = codeOf(job, "");

        try (var later = SettableClock.ahead(Duration.ofMinutes(2), Cluster.first())) {
            ann.post("/site-punches", Map.of("code", code)).expect(409, "site-code-expired");
            assertThat(ann.inBrowser().get("//here?code=" + code).body()).contains("Please scan the code again");
        }
        assertThat(employer.statusOf(place)).isEqualTo("ADMITTED");
    }

    @Test
    void aPrintedCodeCountsFromAnywhereAndIsFlaggedUnlessItIsNear() {
        long job = employer.startingIn(-5, 3, "selfCheckIn", true, "paidTime", "scheduled");
        List<Client> members = employer.members(3);
        List<Long> places = employer.place(job, members);
        String code = codeOf(job, YARD);

        members.get(0)
                .post("/site-punches", Map.of("code", code, "latitude", 91, "longitude", 0))
                .expectInvalid("latitude");
        members.get(0)
                .post("/site-punches", Map.of("code", code, "latitude", 53.5462, "longitude", 9.9661))
                .expect(200);
        members.get(1)
                .post("/site-punches", Map.of("code", code, "latitude", 53.5903, "longitude", 9.9661))
                .expect(200);
        members.get(2).post("/site-punches", Map.of("code", code)).expect(200);

        assertThat(places.stream()
                        .map(id -> coordinator
                                .get("/sign-ups/" + id + "/punches")
                                .json()
                                .at("/items/0/distanceMeters")
                                .toString()))
                .containsExactly("100", "5004", "null");
        Reply board = coordinator.get(employer.path() + "/board");
        assertThat(board.text("/items/0/arrived")).isEqualTo("3");
        assertThat(board.json().at("/items/0/elsewhere").findValuesAsString("signUpId"))
                .containsExactly(places.get(1).toString(), places.get(2).toString());
        assertThat(places.stream()
                        .map(id -> coordinator
                                .move(id, "finish")
                                .expect(200)
                                .body()
                                .contains("far-from-site")))
                .containsExactly(false, true, true);
        assertThat(coordinator
                        .inBrowser()
                        .get("//admin/sign-up?id=" + places.get(1))
                        .body())
                .contains("5004 m from the site");
    }

    @Test
    void aLaterScanChecksOutAndFixesThePay() {
        Client ann = employer.member();
        long job = employer.startingIn(-355, 1, "selfCheckIn", true);
        long place = employer.atWork(job, ann.accountId());
        String code = codeOf(job, "");

        assertThat(ann.post("/site-punches", Map.of("code", code, "signUpId", place, "kind", "in"))
                        .expect(200)
                        .text("status"))
                .as("from a stale page")
                .isEqualTo("CHECKED_IN");
        Reply out = ann.post("/site-punches", Map.of("code", code)).expect(200);

        assertThat(out.texts("status", "/pay/paidMinutes", "/pay/needsReview"))
                .containsExactly("FINISHED", "355", "false");
        assertThat(ann.post("/site-punches", Map.of("code", code)).expect(200).text("finishedAt"))
                .isEqualTo(out.text("finishedAt"));
    }

    @Test
    void aScanUndoesNeitherAnAbsenceFromFarAwayNorTheEndOfACancelledJob() {
        Client ann = employer.member();
        long job = employer.startingIn(-120, 1, "selfCheckIn", true);
        long place = coordinator
                .move(employer.walkIn(job, ann.accountId()), "no-show")
                .expect(200)
                .id();
        String code = codeOf(job, YARD);
        employer.staff("door").get("/jobs/" + job + "/site-code?" + YARD).expect(403, "forbidden");

        ann.post("/site-punches", Map.of("code", code)).expect(409, "illegal-transition");
        assertThat(ann.all("/sign-ups/" + place + "/punches")).hasSize(1);
        ann.post("/site-punches", Map.of("code", codeOf(job, ""))).expect(200);

        coordinator.post("/jobs/" + job + "/cancel").expect(200);
        Cluster.database()
                .update(
                        "UPDATE sign_up SET checked_in_at = job_starts_at, finished_at = job_starts_at WHERE id = ?",
                        place);
        assertThat(ann.post("/site-punches", Map.of("code", code)).expect(200).text("finishedAt"))
                .isEqualTo(coordinator.get("/jobs/" + job).text("startsAt"));
    }

    private String codeOf(long job, String query) {
        return coordinator
                .get("/jobs/" + job + "/site-code?" + query)
                .expect(200)
                .text("code");
    }
}
