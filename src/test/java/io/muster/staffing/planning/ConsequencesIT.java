package io.muster.staffing.planning;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.people.account.Owner;
import io.muster.staffing.allocation.crew.Friends;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Visitor;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What depends on a job follows a change to it. The days are in March 2031, whose 4th is a Tuesday and whose 30th is an hour short. */
class ConsequencesIT extends OverHttp {
    @Test
    void aSeriesEditedFromAJobThatWasMovedKeepsItsWeekday() {
        List<Long> series = repeated("04T08:00", "2031-03-25", "TUESDAY");
        coordinator.patch("/jobs/" + series.get(1), from("12T08:00")).expect(200);

        coordinator
                .patch("/jobs/" + series.get(1) + "/and-later", from("12T09:00"))
                .expect(200);
        assertThat(starts()).containsExactly("04T08:00", "12T09:00", "18T09:00", "25T09:00");

        coordinator
                .patch("/jobs/" + series.get(1) + "/and-later", from("11T10:00"))
                .expect(200);
        assertThat(starts()).containsExactly("04T08:00", "11T10:00", "18T10:00", "25T10:00");
    }

    @Test
    void aNightlySeriesThatCrossesMidnightLosesNoNight() {
        List<Long> series = repeated("05T23:00", "2031-03-07", "THURSDAY", "FRIDAY");
        coordinator.patch("/jobs/" + series.get(0), from("06T00:00")).expect(200);

        coordinator
                .patch("/jobs/" + series.get(0) + "/and-later", from("06T00:30"))
                .expect(200);

        assertThat(starts()).containsExactly("06T00:30", "07T00:30", "08T00:30");
    }

    @Test
    void extendingASeriesFromItsMiddleDoublesNoDayThatWasRenamedOrMoved() {
        List<Long> series = repeated("04T08:00", "2031-03-18", "TUESDAY");
        coordinator
                .patch("/jobs/" + series.get(2), Map.of("title", "Stock count"))
                .expect(200);
        coordinator.patch("/jobs/" + series.get(2), from("19T08:00")).expect(200);

        coordinator
                .post("/jobs/" + series.get(1) + "/repeat", Map.of("until", "2031-03-25", "skipExisting", true))
                .expect(201);

        coordinator
                .post(employer.path() + "/plan/copy", Map.of("jobs", Map.of("from", "2031-03-11"), "days", 7))
                .expect(200);

        assertThat(starts()).containsExactly("04T08:00", "11T08:00", "19T08:00", "25T08:00");
    }

    @Test
    void aDeadlineKeepsItsLocalTimeAcrossTheClockChange() {
        long job = employer.job(1, "startsAt", at("29T08:00"), "endsAt", at("29T12:00"), "closesAt", at("28T18:00"));

        assertThat(coordinator.patch("/jobs/" + job, from("30T08:00")).text("closesAt"))
                .isEqualTo(at("29T18:00").toString());
    }

    @Test
    void aSwapEndsWhenEitherShiftGetsOtherTerms() {
        List<Client> two = employer.workers(2);
        List<Long> jobs = List.of(employer.job(1), employer.job(1));
        long own = two.get(0).signUp(jobs.get(0)).id();
        Map<String, Long> wanted = Map.of(
                "forSignUpId",
                two.get(1).signUp(jobs.get(1)).id(),
                "toWorkerId",
                two.get(1).accountId());
        for (long job : jobs) {
            String swap = "/hand-overs/"
                    + two.get(0)
                            .post("/sign-ups/" + own + "/hand-overs", wanted)
                            .expect(201)
                            .id();
            coordinator.patch("/jobs/" + job, Map.of("title", "Renamed")).expect(200);
            assertThat(two.get(0).get(swap).text("status")).isEqualTo("OPEN");

            coordinator.patch("/jobs/" + job, Map.of("location", "Dock " + job)).expect(200);

            two.get(1).post(swap + "/take").expect(409, "hand-over-closed");
            assertThat(two.get(0).get("/me/notices").text("/items/0/text")).contains("Dock " + jobs.get(0));
        }
    }

    @Test
    void aNoticeNamesTheTermThatDiffers() {
        long job = employer.job(
                1,
                "currency",
                "EUR",
                "breakMinutes",
                30,
                "allowances",
                List.of(Map.of("label", "Meal", "amount", "25")));
        Client worker = employer.worker();
        worker.signUp(job).expect(201);

        coordinator.patch("/jobs/" + job, Map.of("allowances", List.of())).expect(200);

        assertThat(worker.get("/me/notices").text("/items/0/text"))
                .containsSubsequence("It is now", "Allowances: –", "It was", "Allowances: Meal 25.00 EUR")
                .doesNotContain("break");
    }

    @Test
    void aTapOnAnOlderPageNeitherAgreesToOtherTermsNorClaimsACancellation() {
        long job = employer.job(1);
        String page = "/jobs/" + job;
        Visitor visitor = Owner.on(Cluster.first()).visitor(Cluster.first());
        String seen = termsIn(visitor.open(page));
        coordinator.patch(page, Map.of("location", "Elsewhere")).expect(200);

        Reply askedAgain = visitor.submit(page, "terms", seen).expect(409);
        assertThat(askedAgain.body()).contains("has changed since you opened", "Elsewhere");
        assertThat(employer.roster(job)).isEmpty();
        visitor.submit(page, "terms", termsIn(askedAgain)).expect(303);

        String first = employer.roster(job).get(0).get("id").asString();
        visitor.submit("/me", "action", "cancel", "id", first).expect(303);
        visitor.submit(page, "waitlist", "false").expect(303);
        assertThat(visitor.submit("/me", "action", "cancel", "id", first)
                        .expect(409)
                        .body())
                .contains("has changed since");
    }

    @Test
    void aRateWithThreeDecimalsComesBackFromThePlansFile() {
        employer.job(1, "startsAt", at("04T08:00"), "endsAt", at("04T12:00"), "pieceRate", "1.125", "currency", "EUR");
        String file = coordinator
                .get(employer.path() + "/plan.csv?from=2031-03-04&to=2031-03-04")
                .body();

        Reply result = coordinator.post(employer.path() + "/job-imports", file).expect(201);

        assertThat(result.number("created")).isZero();
        assertThat(result.json().get("changes")).isEmpty();
    }

    @Test
    void anImportedWeekAndItsCopyAreOneSeries() {
        coordinator
                .post(
                        employer.path() + "/job-imports?timeZone=Europe/Berlin",
                        "title,date,start,end,capacity\nBar,2031-03-04,8:00,12:00,1\nBar,2031-03-05,8:00,12:00,2\nGate,2031-03-06,8:00,12:00,1")
                .expect(201);
        coordinator
                .post(
                        employer.path() + "/plan/copy",
                        Map.of("jobs", Map.of("from", "2031-03-03", "to", "2031-03-09"), "days", 7))
                .expect(200);

        coordinator
                .patch(
                        "/jobs/"
                                + coordinator
                                        .all("/jobs?organizationId=" + employer.id())
                                        .get(0)
                                        .get("id") + "/and-later",
                        from("04T09:00"))
                .expect(200);

        assertThat(starts()).containsExactly("04T09:00", "05T09:00", "06T08:00", "11T09:00", "12T09:00", "13T08:00");
    }

    @Test
    void aPreviewNamesWhoWouldOverlapOrBreakARuleAndChangesNothing() {
        employer.rules("minRestMinutes", 660);
        long moved = employer.job(3, "startsAt", at("04T08:00"), "endsAt", at("04T12:00"));
        List<Client> workers = employer.workers(3);
        workers.forEach(worker -> worker.signUp(moved).expect(201));
        workers.get(1)
                .signUp(employer.job(1, "startsAt", at("06T10:00"), "endsAt", at("06T11:00")))
                .expect(201);
        workers.get(2)
                .signUp(employer.job(1, "startsAt", at("05T20:00"), "endsAt", at("06T02:00")))
                .expect(201);

        Reply preview = coordinator
                .patch("/jobs/" + moved + "?dryRun=true", from("06T08:00"))
                .expect(200);

        assertThat(preview.json().get("affected"))
                .extracting(one -> one.get("workerId") + " " + one.get("overlaps") + " " + one.get("rules"))
                .containsExactly(
                        workers.get(1).accountId() + " true []",
                        workers.get(2).accountId() + " false [\"rest\"]",
                        workers.get(0).accountId() + " false []");
        assertThat(starts()).startsWith("04T08:00");
        assertThat(workers.get(0).all("/me/notices")).isEmpty();
    }

    @Test
    void aCrewsPageSaysThatABarredMemberHoldsItUpAndThatItsJobIsCancelled() {
        long job = employer.job(2);
        employer.worker().signUp(job).expect(201);
        List<Owner> owners = List.of(Owner.on(Cluster.first()), Owner.on(Cluster.first(), "name", "Bo"));
        Friends crew = Friends.gather(
                job,
                owners.stream()
                        .map(owner -> anonymous.logIn(owner.email(), Owner.PASSWORD))
                        .toList());
        crew.signUp(true).expect(200);
        admin.patch("/accounts/" + owners.get(1).id(), Map.of("disabled", true)).expect(200);
        Visitor leader = owners.get(0).visitor(Cluster.first());

        assertThat(leader.open("/crew?token=" + crew.token()).body()).contains("Bo cannot take this shift at present");

        coordinator.post("/jobs/" + job + "/cancel").expect(200);
        assertThat(leader.open("/crew?token=" + crew.token()).body())
                .contains("cancelled")
                .doesNotContain("cannot take", "has signed up");
    }

    @Test
    void aRemovedMemberKeepsTheirShiftsUnlessTheyAreFreed() {
        Client worker = employer.worker();
        long here = worker.signUp(employer.job(1)).id();
        Employer other = Employer.on(Cluster.first());
        long elsewhere = worker.signUp(other.job(1)).id();

        coordinator.delete(employer.pathOf(worker.accountId())).expect(204);
        assertThat(employer.statusOf(here)).isEqualTo("PENDING");
        worker.delete(employer.pathOf(worker.accountId()) + "?freeShifts=true").expect(403);
        coordinator
                .delete(employer.pathOf(worker.accountId()) + "?freeShifts=true")
                .expect(204);

        assertThat(List.of(employer.statusOf(here), other.statusOf(elsewhere))).containsExactly("CANCELLED", "PENDING");
    }

    private static String termsIn(Reply page) {
        return Pattern.compile("name=\"terms\" value=\"(\\w+)")
                .matcher(page.body())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private List<Long> repeated(String start, String until, String... weekdays) {
        long first =
                employer.job(1, "startsAt", at(start), "endsAt", from(start).get("endsAt"));
        coordinator
                .post("/jobs/" + first + "/repeat", Map.of("until", until, "weekdays", List.of(weekdays)))
                .expect(201);
        return coordinator.all("/jobs?organizationId=" + employer.id()).stream()
                .map(job -> job.get("id").asLong())
                .toList();
    }

    private List<String> starts() {
        return coordinator.all("/jobs?organizationId=" + employer.id()).stream()
                .map(job -> LocalDateTime.ofInstant(
                                Instant.parse(job.get("startsAt").asString()), ZoneId.of("Europe/Berlin"))
                        .toString()
                        .substring(8))
                .toList();
    }

    private static Map<String, Instant> from(String start) {
        return Map.of("startsAt", at(start), "endsAt", at(start).plus(Duration.ofHours(4)));
    }

    private static Instant at(String dayAndTime) {
        return LocalDateTime.parse("2031-03-" + dayAndTime)
                .atZone(ZoneId.of("Europe/Berlin"))
                .toInstant();
    }
}
