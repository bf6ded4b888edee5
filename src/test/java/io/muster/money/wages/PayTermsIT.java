package io.muster.money.wages;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.money.billing.Customer;
import io.muster.money.payrun.Agency;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Premiums, deductions, ceilings, runs for some, queries and the payroll file. */
class PayTermsIT extends OverHttp {
    private Agency agency;
    private Client ann;

    @BeforeEach
    void aMember() {
        agency = new Agency(employer);
        ann = employer.member();
    }

    @Test
    void premiumsAreShownPaidFixedBilledAndExported() {
        put(
                "/premiums",
                "items",
                List.of(
                        Map.of("label", "Holiday", "percent", 150, "group", "day", "days", List.of("HOLIDAY")),
                        Map.of("label", "Sunday", "percent", "50", "group", "day", "days", List.of("sunday")),
                        Map.of("label", "Night", "percent", 25, "group", "night", "from", "20:00", "until", "06:00")));
        put("/holidays", "dates", List.of("2020-12-26"));
        var customer = Customer.of(employer, "billingRate", "32", "billsPremiums", true);
        long job = customer.job(
                1,
                "startsAt",
                "2020-12-26T18:00:00+01:00",
                "endsAt",
                "2020-12-27T02:00:00+01:00",
                "timeZone",
                "Europe/Berlin",
                "hourlyRate",
                "16");
        assertThat(anonymous.get("//jobs/" + job).body()).contains("Holiday +150% for 360 min", "Night +25%");
        Reply finished = coordinator
                .move(employer.atWork(job, ann.accountId()), "finish")
                .expect(200);
        assertThat(finished.texts("/pay/amount", "/pay/items/1/kind")).containsExactly("312.00", "premium");
        assertThat(customer.bill(209, 209).expect(201).text("total")).isEqualTo("624.00");
        coordinator
                .put(employer.pathOf(ann.accountId()) + "/contract", Map.of("personnelNumber", "P-7"))
                .expect(200);
        agency.run(209, 209).expect(201);

        put("/holidays", "dates", List.of());
        put("/standing-deductions", "items", List.of(Map.of("label", "Bus", "amount", "5", "currency", "CNY")));
        assertThat(agency.correct(finished.id(), "breakMinutes", 0).text("/pay/amount"))
                .isEqualTo("312.00");
        assertThat(coordinator.inBrowser().get("//admin/job?id=" + job).body()).contains("Pay CN¥16.00");
        assertThat(agency.correct(finished.id(), "jobTerms", true).text("/pay/amount"))
                .isEqualTo("163.00");
        agency.adjust(ann, "bonus", "200").expect(201);
        assertThat(coordinator
                        .get("/pay-runs/" + agency.run(209, 209).expect(201).id() + "/payroll.csv")
                        .body()
                        .lines()
                        .skip(1)
                        .map(row -> row.replace("P-7," + ann.accountId() + ",Worker,", "")))
                .containsExactlyInAnyOrder(
                        "premium,Holiday,-6.00,-144.00,CNY",
                        "deduction,Bus,,-5.00,CNY",
                        "bonus,Agreed with " + ann.accountId() + ",,200.00,CNY");
    }

    @Test
    void aPremiumThatMakesNoSenseIsRefusedByItsField() {
        Map.of(
                        "days",
                        Map.of("days", List.of("SOMEDAY")),
                        "until",
                        Map.of("from", "20:00"),
                        "percent",
                        Map.of("percent", -1))
                .forEach((field, fault) -> {
                    var premium = new HashMap<String, Object>(Map.of("label", "Night", "percent", 25));
                    premium.putAll(fault);
                    coordinator
                            .put(employer.path() + "/premiums", Map.of("items", List.of(premium)))
                            .expectInvalid(field);
                });
    }

    @Test
    void daysOfAYearCountOnceAndFiveAtOnceOnTwoNodesDoNotPassTheCeiling() {
        coordinator
                .put(employer.pathOf(ann.accountId()) + "/contract", Map.of("maxDaysPerYear", 70, "daysElsewhere", 10))
                .expect(200);
        IntStream.range(0, 59).forEach(day -> ann.signUp(onDay(day, 8)).expect(201));
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());
        List<Long> five =
                IntStream.range(100, 105).mapToObj(day -> onDay(day, 8)).toList();
        assertThat(Reply.tally(Together.times(5, i -> ann.on(nodes.get(i % 2)).signUp(five.get(i)))))
                .isEqualTo(Map.of("201", 1L, "not-eligible", 4L));

        ann.signUp(onDay(3, 14)).expect(201);
        ann.signUp(onDay(400, 8)).expect(201);
        List<Long> more =
                IntStream.range(200, 205).mapToObj(day -> onDay(day, 8)).toList();
        Together.times(5, i -> ann.on(nodes.get(i % 2)).signUp(more.get(i)).expectBarredBy("yearly-days"));
        coordinator
                .put(employer.pathOf(ann.accountId()) + "/contract", Map.of("maxDaysPerYear", 59))
                .expect(200);
        assertThat(coordinator.all(employer.path() + "/flagged-sign-ups"))
                .as("only the one too many")
                .hasSize(1);
    }

    @Test
    void aMonthsCeilingCountsWhatWasEarnedAndWhatIsBookedWithItsPremiums() {
        coordinator
                .put(employer.pathOf(ann.accountId()) + "/contract", Map.of("maxPayPerMonth", "400"))
                .expectInvalid("currency");
        coordinator
                .put(employer.pathOf(ann.accountId()) + "/contract", Map.of("maxPayPerMonth", "400", "currency", "CNY"))
                .expect(200);
        agency.correct(agency.worked(ann, 1, "hourlyRate", "20"), "breakMinutes", 240)
                .expect(200);
        employer.walkIn(agency.job(2, "hourlyRate", "20"), ann.accountId());
        put("/premiums", "items", List.of(Map.of("label", "Sunday", "percent", 50, "days", List.of("SUNDAY"))));
        admin.post(
                        "/jobs/" + agency.job(7, "hourlyRate", "20") + "/sign-ups",
                        Map.of("workerId", ann.accountId(), "walkIn", true))
                .expectBarredBy("monthly-pay");
        assertThat(coordinator
                        .post(
                                "/sign-ups/" + agency.worked(employer.member(), 14) + "/correct",
                                Map.of("hourlyRate", "20", "reason", "Forgotten"))
                        .text("/pay/amount"))
                .as("a rate that comes late has its premium")
                .isEqualTo("240.00");
        Stream.of(8, 31).forEach(day -> employer.walkIn(agency.job(day, "hourlyRate", "20"), ann.accountId()));
    }

    @Test
    void aRunForATeamOrForSomeLeavesTheRestToALaterOne() {
        long bar = employer.team("Bar");
        Client bo = employer.member();
        Client cy = employer.member();
        agency.worked(ann, 1, "shiftRate", "100", "teamId", bar);
        agency.worked(ann, 2, "shiftRate", "1");
        agency.worked(bo, 1, "shiftRate", "20");
        agency.worked(cy, 5, "shiftRate", "3000");
        agency.adjust(ann, "advance", "40").expect(201);
        agency.adjust(cy, "bonus", "7").expect(201);
        assertThat(runWith("teamId", bar).text("total")).isEqualTo("60.00");
        assertThat(runWith("workerIds", List.of(bo.accountId())).text("total")).isEqualTo("20.00");
        assertThat(agency.run(1, 2).expect(201).text("total"))
                .as("they covered the fifth for nobody else")
                .isEqualTo("8.00");
        assertThat(agency.preview(9, 9, "CNY").text("/leftOut/0/reason")).isEqualTo("earlier");
    }

    @Test
    void aWorkerQueriesALineAndIsToldTheAnswer() {
        long shift = agency.worked(ann, 1, "shiftRate", "100");
        String queries =
                "/pay-runs/" + agency.run(1, 1).expect(201).id() + "/statements/" + ann.accountId() + "/queries";
        Map<String, Object> question = Map.of("signUpId", shift, "question", "I stayed longer");
        long id = ann.post(queries, question).expect(201).id();
        assertThat(ann.post(queries, question).id()).isEqualTo(id);
        ann.post(queries, Map.of("signUpId", shift, "question", "Well?")).expect(409, "query-open");
        ann.post(queries, Map.of("signUpId", shift + 1, "question", "Whose?")).expectInvalid("signUpId");

        String answer = employer.path() + "/pay-queries/" + id + "/answer";
        Stream.of(1, 2)
                .forEach(twice -> coordinator
                        .post(answer, Map.of("answer", "It is a day rate"))
                        .expect(200));
        coordinator.post(answer, Map.of("answer", "No")).expect(409, "query-answered");
        assertThat(ann.notices()).containsOnlyOnce("query-answered");
        assertThat(ann.inBrowser().get("//pay").body()).contains("I stayed longer", "It is a day rate");
        assertThat(coordinator.all(employer.path() + "/pay-queries?open=true")).isEmpty();
    }

    private Reply runWith(String field, Object value) {
        Map<String, Object> request = Agency.period(1, 5, "CNY");
        request.put(field, value);
        return coordinator.post(agency.runs(), request).expect(201);
    }

    private long onDay(int day, int hour) {
        Instant start = LocalDate.of(2190, 1, 1).plusDays(day).atTime(hour, 0).toInstant(ZoneOffset.UTC);
        return employer.job(1, "startsAt", start, "endsAt", start.plusSeconds(3600));
    }

    private void put(String path, String field, List<?> items) {
        coordinator.put(employer.path() + path, Map.of(field, items)).expect(200);
    }
}
