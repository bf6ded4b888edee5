package io.muster.staffing.planning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ManyJobsAtOnceIT extends OverHttp {
    private static final Map<String, String> DAY = Map.of("from", "2098-07-05");

    @Test
    void aNightShiftIsFoundOnBothDaysAndByItsWords() {
        long night = job("2098-07-05T23:00", 3, "title", "Night_watch", "location", "Zeltplatz Süd", "role", "Safety");
        long evening = job("2098-07-05T20:00", 4, "title", "Bar 100%", "location", "Safety", "role", "Bar");
        assertThat(found("on=2098-07-05")).containsExactly(evening, night);
        assertThat(found("on=2098-07-06")).containsExactly(night);
        assertThat(found("date=2098-07-06")).isEmpty();
        assertThat(found("q=SUD+night")).containsExactly(night);
        assertThat(found("q=%25")).containsExactly(evening);
        assertThat(found("q=safety")).containsExactly(evening, night);
        assertThat(found("role=safety")).containsExactly(night);
        assertThat(found("location=safety")).containsExactly(evening);
        assertThat(found("location=zeltplatz")).isEmpty();
        assertThat(found("on=2098-07-06&role=safety&ids=" + night + "," + evening))
                .containsExactly(night);
    }

    @Test
    void eachOrganizationHasASlugOfItsOwn() {
        assertThat(Together.times(
                        4,
                        i -> admin.post("/organizations", Map.of("name", "Fête " + employer.id()))
                                .expect(201)
                                .text("slug")))
                .doesNotHaveDuplicates()
                .containsOnlyOnce("fete-" + employer.id());
        coordinator
                .patch(employer.path(), Map.of("slug", "fete-" + employer.id()))
                .expect(409, "slug-taken");
        coordinator.patch(employer.path(), Map.of("slug", "a/b")).expectInvalid("slug");
        coordinator
                .patch(employer.path(), Map.of("slug", "Own-" + employer.id()))
                .expect(200);
        assertThat(coordinator
                        .patch(employer.path(), Map.of("name", "Renamed " + employer.id()))
                        .text("slug"))
                .isEqualTo("own-" + employer.id());
        assertThat(anonymous.get("//o/OWN-" + employer.id()).expect(200).body()).contains("Renamed");
        anonymous.fromElsewhere().get("//o/nobody").expect(404);
    }

    @Test
    void aWholeDayMovesTogetherAndNobodyIsToldOfAnOverlap() {
        List<Long> jobs = List.of(job("2098-07-05T10:00", 4), job("2098-07-05T14:00", 4));
        long cancelled = coordinator
                .post("/jobs/" + job("2098-07-05T18:00", 4) + "/cancel")
                .id();
        long sunday = job("2098-07-06T10:00", 4);
        Client worker = employer.worker();
        jobs.forEach(job -> worker.signUp(job).expect(201));
        Reply moved = step("move", Map.of("jobs", DAY, "minutes", 60)).expect(200);
        assertThat(moved.texts("/jobs/0/startsAt", "/jobs/1/endsAt", "/left/0/job/id", "/left/0/reason"))
                .containsExactly("2098-07-05T09:00:00Z", "2098-07-05T17:00:00Z", "" + cancelled, "CANCELLED");
        assertThat(coordinator.get("/jobs/" + sunday).text("startsAt")).isEqualTo("2098-07-06T08:00:00Z");
        assertThat(worker.all("/me/notices"))
                .hasSize(2)
                .allMatch(notice -> notice.get("kind").asString().equals("changed")
                        && !notice.get("text").asString().contains("overlaps"));
        assertThat(step("messages", Map.of("jobs", DAY, "subject", "Rain", "text", "Bring boots"))
                        .expect(202)
                        .number("recipients"))
                .isOne();
    }

    @Test
    void aStepIsTakenOnAllOrOnNone() {
        long empty = job("2098-07-05T10:00", 4, "opensAt", "2098-01-01T00:00:00Z");
        long busy = job("2098-07-05T14:00", 4);
        employer.workers(2).forEach(worker -> worker.signUp(busy).expect(201));
        assertThat(step("resize", Map.of("jobs", DAY, "capacity", 1))
                        .expect(409, "capacity-below-headcount")
                        .number("jobId"))
                .isEqualTo(busy);
        assertThat(employer.remaining(empty)).isEqualTo(3);
        step(
                        "close",
                        Map.of(
                                "jobs",
                                Map.of(
                                        "jobIds",
                                        List.of(
                                                empty,
                                                Employer.on(Cluster.first()).job(1)))))
                .expect(404, "not-found");
        step("close", Map.of()).expectInvalid("jobs");
        assertThat(step("close", Map.of("jobs", DAY)).json().findValuesAsString("status"))
                .containsExactly("CLOSED", "CLOSED");
        assertThat(step("open", Map.of("jobs", DAY)).json().findValuesAsString("status"))
                .containsExactly("OPEN", "OPEN");
        assertThat(step("resize", Map.of("jobs", DAY, "capacity", 2)).json().findValuesAsString("remaining"))
                .containsExactly("2", "0");
        long begun = employer.shift(-1, 1);
        assertThat(step("cancel", Map.of("jobs", Map.of("jobIds", List.of(begun, busy))))
                        .texts("/jobs/0/status", "/left/0/reason"))
                .containsExactly("CANCELLED", "BEGUN");
    }

    @Test
    @Alone
    void aWeekIsCopiedOnceAcrossAClockChangeAlsoFromTwoNodesAtOnce() throws Exception {
        job("2098-03-25T10:00", 4);
        job("2098-03-28T22:00", 4);
        Map<String, ?> copy = Map.of("jobs", Map.of("from", "2098-03-24", "to", "2098-03-30"), "days", 7);
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());
        try (AutoCloseable slow = Cluster.database().slow("INSERT", "job", 0.2)) {
            assertThat(Together.times(
                            2,
                            i -> coordinator
                                    .on(nodes.get(i))
                                    .post(employer.path() + "/plan/copy", copy)
                                    .expect(200)
                                    .json()
                                    .get("jobs")
                                    .size()))
                    .containsExactlyInAnyOrder(2, 0);
        }
        assertThat(coordinator.all("/jobs?from=2098-03-31&organizationId=" + employer.id()))
                .extracting(job -> job.get("startsAt").asString())
                .containsExactly("2098-04-01T08:00:00Z", "2098-04-04T20:00:00Z");
    }

    @Test
    void aCopyGoesByTheRoleTooAndNeverIntoThePast() {
        List<Long> twins = Stream.of("Bar", "Runner")
                .map(role -> job("2098-07-05T10:00", 4, "title", "Evening", "role", role))
                .toList();

        twins.forEach(job -> assertThat(step("copy", Map.of("jobs", Map.of("jobIds", List.of(job)), "days", 7))
                        .json()
                        .get("jobs"))
                .hasSize(1));
        assertThat(step("copy", Map.of("jobs", Map.of("jobIds", List.of(employer.shift(50, 52))), "days", -7))
                        .text("/left/0/reason"))
                .isEqualTo("COPY_IN_THE_PAST");
        long ballot = employer.shift(100, 102, "drawAt", Employer.hour(5));
        assertThat(step("copy", Map.of("jobs", Map.of("jobIds", List.of(ballot)), "days", -1))
                        .expectInvalid("drawAt")
                        .number("jobId"))
                .isEqualTo(ballot);
    }

    @Test
    void aSeriesThatIsMovedWholeStaysOne() {
        long first = job("2098-07-05T10:00", 4);
        coordinator
                .post("/jobs/" + first + "/repeat", Map.of("until", "2098-07-20"))
                .expect(201);

        step("move", Map.of("jobs", Map.of("from", "2098-07-05", "to", "2098-07-20"), "minutes", 30))
                .expect(200);

        assertThat(coordinator
                        .patch("/jobs/" + first + "/and-later", Map.of("location", "Hall"))
                        .json()
                        .get("jobs"))
                .hasSize(3);
    }

    @Test
    void thisAndLaterKeepsLocalTimesAcrossAClockChangeAndListsWhatItLeaves() {
        ZoneId zone = ZoneId.of("Europe/Berlin");
        LocalDate past = LocalDate.now(zone).minusDays(3);
        long first = job(past + "T10:00", 4);
        List<JsonNode> copies = coordinator
                .post(
                        "/jobs/" + first + "/repeat",
                        Map.of("dates", List.of("2098-03-22", "2098-03-29", "2098-04-05", "2098-04-12")))
                .expect(201)
                .json()
                .get("jobs")
                .valueStream()
                .toList();
        assertThat(copies).allMatch(copy -> copy.get("seriesId").asLong() == first);
        coordinator
                .patch("/jobs/" + copies.get(3).get("id"), Map.of("title", "Special"))
                .expect(200);

        Reply edited = coordinator
                .patch(
                        "/jobs/" + first + "/and-later",
                        Map.of("startsAt", past.atTime(8, 30).atZone(zone).toInstant(), "location", "Hall"))
                .expect(200);
        assertThat(edited.json().get("jobs"))
                .extracting(job ->
                        job.get("startsAt").asString() + " " + job.get("endsAt").asString() + " "
                                + job.get("location").asString())
                .containsExactly(
                        "2098-03-22T07:30:00Z 2098-03-22T13:00:00Z Hall",
                        "2098-03-29T07:30:00Z 2098-03-29T13:00:00Z Hall",
                        "2098-04-05T06:30:00Z 2098-04-05T12:00:00Z Hall");
        assertThat(edited.json().get("left").findValuesAsString("reason")).containsExactly("BEGUN", "EDITED_ALONE");
        assertThat(coordinator
                        .patch("/jobs/" + copies.get(1).get("id") + "/and-later", Map.of("capacity", 9))
                        .json()
                        .get("jobs"))
                .hasSize(2);
        assertThat(employer.remaining(copies.get(0).get("id").asLong())).isEqualTo(3);
    }

    @Test
    void onlyMembersWhoAreEligibleAndFreeAreInvitedAndEachOnce() {
        long licence = employer.qualification("First aid");
        long medic = job("2098-07-05T10:00", 4, "requires", List.of(licence), "title", "Medic");
        long bar = job("2098-07-05T18:00", 4, "title", "Bar");
        long full = job("2098-07-05T17:00", 4, "capacity", 1);
        Client trained = employer.member();
        employer.grant(trained, licence, null);
        Client plain = employer.member();
        Client busy = employer.worker();
        busy.signUp(full).expect(201);
        assertThat(coordinator.all(employer.path() + "/gaps?from=2098-07-01"))
                .extracting(
                        gap -> gap.at("/job/id").asLong(),
                        gap -> gap.get("candidates").asInt())
                .containsExactly(tuple(medic, 1), tuple(bar, 2));
        assertThat(Together.times(
                        2, i -> step("invite", Map.of("jobs", DAY)).expect(200).number("recipients")))
                .containsExactlyInAnyOrder(2L, 0L);
        assertThat(trained.all("/me/notices"))
                .singleElement()
                .satisfies(notice -> assertThat(notice.get("text").asString()).contains("Medic", "Bar"));
        assertThat(plain.get("/me/notices").text("/items/0/text"))
                .contains("Bar")
                .doesNotContain("Medic");
        assertThat(busy.all("/me/notices")).isEmpty();
        assertThat(coordinator
                        .get(employer.path() + "/roster.csv?from=2098-07-05&to=2098-07-05")
                        .expect(200)
                        .body()
                        .lines())
                .hasSize(2)
                .last()
                .asString()
                .contains(busy.email(), "PENDING");
    }

    private Reply step(String name, Object body) {
        return coordinator.post(employer.path() + "/plan/" + name, body);
    }

    private List<Long> found(String query) {
        return anonymous.all("/jobs?organizationId=" + employer.id() + "&" + query).stream()
                .map(job -> job.get("id").asLong())
                .toList();
    }

    /** With three places, from a time in Berlin. */
    private long job(String start, int hours, Object... changes) {
        Instant from =
                LocalDateTime.parse(start).atZone(ZoneId.of("Europe/Berlin")).toInstant();
        return employer.job(
                3,
                Stream.concat(
                                Stream.of("startsAt", from, "endsAt", from.plus(Duration.ofHours(hours))),
                                Stream.of(changes))
                        .toArray());
    }
}
