package io.muster.money.billing;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.money.payrun.Agency;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class BillsIT extends OverHttp {
    private Agency agency;
    private Customer customer;
    private Client ann;

    @BeforeEach
    void aClient() {
        agency = new Agency(employer);
        customer = Customer.of(employer);
        ann = employer.member();
    }

    @Test
    void hoursPiecesAndHeadsAreAllBilled() {
        long hourly = customer.job(1, "billingRate", "28");
        List<Client> workers = employer.members(29);
        finish(hourly, workers, worker -> Map.of("breakMinutes", workers.indexOf(worker) == 0 ? 285 : 0));
        finish(
                customer.job(2, "hourlyRate", null, "pieceRate", "0.35", "billingPieceRate", "0.45"),
                workers.subList(0, 10),
                worker -> Map.of("pieces", 1495));
        finish(
                customer.job(3, "hourlyRate", null, "shiftRate", "220", "billingShiftRate", "280"),
                workers.subList(0, 6),
                worker -> Map.of());
        Reply bill = customer.bill(1, 3).expect(201);

        assertThat(bill.texts("number", "status", "net", "tax", "total"))
                .containsExactly("1", "OPEN", "14770.50", "0.00", "14770.50");
        assertThat(bill.json().get("lines")).hasSize(45);
        assertThat(bill.json().get("leftOut")).isEmpty();
        assertThat(coordinator.get("/bills/" + bill.id()).json()).isEqualTo(bill.json());
        assertThat(coordinator.get(employer.path() + "/billing.csv").body().lines())
                .last()
                .asString()
                .contains(",CNY,14770.50,0,11097.50,3673.00,");
        assertThat(report("client").texts("/total/money/0/billing", "/total/money/0/margin", "/items/0/key"))
                .containsExactly("14770.50", "3673.00", String.valueOf(customer.id()));
    }

    @Test
    void whatIsLeftOutIsInTheNextBillOnceMended() {
        long unpriced = customer.worked(ann, 1);
        long unfinished = employer.atWork(customer.job(2, "billingRate", "28"), ann.accountId());
        long flagged = customer.worked(ann, 3, "billingRate", "28");
        agency.correct(flagged, "finishedAt", "2020-06-03T19:00:00+08:00").expect(200);
        customer.bill(1, 3).expect(409, "nothing-to-bill");
        customer.worked(ann, 4, "billingRate", "28");
        assertThat(customer.bill(1, 4).expect(201).json().findValuesAsString("reason"))
                .containsExactly("needs-review", "no-price", "not-finished");
        assertThat(report("month")
                        .texts("/total/unpriced", "/total/unfinished", "/total/money/0/pay", "/total/money/0/margin"))
                .containsExactly("1", "2", "540.00", "152.00");

        coordinator
                .patch(customer.path(), Map.of("billingRate", "30", "taxPercent", "6"))
                .expect(200);
        coordinator.move(unfinished, "finish").expect(200);
        coordinator.move(flagged, "approve").expect(200);
        Reply next = customer.bill(10, 11).expect(201);
        assertThat(next.json()
                        .get("lines")
                        .valueStream()
                        .map(line -> line.get("signUpId").asLong()))
                .containsExactly(unpriced, unfinished, flagged);
        assertThat(next.texts("net", "tax", "total")).containsExactly("772.00", "46.32", "818.32");
    }

    @Test
    void aBillStandsAndACorrectionIsADifferenceAtItsPrice() {
        long shift = customer.worked(ann, 1, "billingRate", "28");
        Reply bill = customer.bill(1, 1).expect(201);
        coordinator.patch("/jobs/" + jobOf(shift), Map.of("billingRate", "99")).expect(200);
        coordinator.patch(customer.path(), Map.of("name", "Renamed")).expect(200);
        customer.bill(1, 1).expect(409, "nothing-to-bill");
        agency.correct(shift, "finishedAt", "2020-06-01T17:00:00+08:00").expect(200);
        coordinator.move(shift, "approve").expect(200);

        assertThat(customer.bill(5, 5).expect(201).texts("total", "client", "/lines/0/kind", "/lines/0/billedBefore"))
                .containsExactly("28.00", "Renamed", "difference", "224.00");
        assertThat(coordinator.get("/bills/" + bill.id()).json()).isEqualTo(bill.json());
        assertThat(coordinator.get("/jobs/" + jobOf(shift)).text("client")).isEqualTo("Renamed");
    }

    @Test
    void aJobThatMovesToAnotherClientIsCreditedToTheFirst() {
        long shift = customer.worked(ann, 1, "billingRate", "28");
        customer.bill(1, 1).expect(201);
        var other = Customer.of(employer);
        coordinator
                .patch("/jobs/" + jobOf(shift), Map.of("clientId", other.id()))
                .expect(200);
        assertThat(other.preview(2, 2).text("unbilledSince")).isEqualTo("2020-06-01");
        assertThat(List.of(customer.bill(2, 2).text("total"), other.bill(1, 1).text("total")))
                .containsExactly("-224.00", "224.00");
        coordinator.delete(customer.path()).expect(409, "client-in-use");
    }

    @Test
    void ofTenOnTwoNodesOneIssuesTheBillAndAVoidOneKeepsItsNumber() {
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());
        for (int day = 1; day <= 4; day++) {
            customer.worked(ann, day, "billingRate", "28");
            Map<String, Object> request = customer.request(day, day);
            assertThat(Reply.tally(Together.times(
                            10, i -> coordinator.on(nodes.get(i % 2)).post(employer.path() + "/bills", request))))
                    .isEqualTo(Map.of("201", 1L, "nothing-to-bill", 9L));
        }
        String last =
                "/bills/" + coordinator.all(employer.path() + "/bills").get(0).get("id");
        coordinator.post(last + "/paid").expect(200);
        coordinator.post(last + "/void").expect(409, "bill-paid");
        coordinator.post(last + "/unpaid").expect(200);
        Stream.of(1, 2).forEach(twice -> coordinator.post(last + "/void").expect(200));
        coordinator.post(last + "/paid").expect(409, "bill-void");
        assertThat(coordinator.get(employer.path() + "/receivables").texts("/items/0/bills", "/items/0/total"))
                .containsExactly("3", "672.00");

        Map<String, Object> stale = customer.request(4, 4);
        stale.put("expectedTotal", "1");
        coordinator.post(employer.path() + "/bills", stale).expect(409, "total-changed");
        customer.bill(4, 4).expect(201);
        assertThat(coordinator.all(employer.path() + "/bills").stream()
                        .map(bill ->
                                bill.get("number") + " " + bill.get("status").asString()))
                .containsExactly("5 OPEN", "4 VOID", "3 OPEN", "2 OPEN", "1 OPEN");
    }

    @Test
    void aLineHasAllThatGivesItsAmount() throws IOException {
        agency.correct(customer.worked(ann, 1, "billingRate", "100"), "breakMinutes", 430)
                .expect(200);
        Reply bill = customer.bill(1, 1).expect(201);
        assertThat(bill.texts("/lines/0/minutes", "/lines/0/hourlyRate", "/lines/0/amount"))
                .containsExactly("50", "100.00", "83.33");
        try (var book = new ReadableWorkbook(new ByteArrayInputStream(coordinator
                .get("/bills/" + bill.id() + "/lines.xlsx")
                .expect(200)
                .response()
                .body()))) {
            assertThat(IntStream.of(3, 4, 11)
                            .mapToObj(book.getFirstSheet().read().get(1)::getCellText))
                    .containsExactly("50", "100.00", "83.33");
        }
    }

    @Test
    void spellingsOfOneNameAreOneClientAlsoAtOnce() {
        List<Reply> jobs = Together.times(
                8,
                i -> coordinator
                        .post(
                                "/jobs",
                                employer.draft(
                                        1,
                                        "client",
                                        List.of("Nordhafen GmbH", "NORDHAFEN GmbH", "Bäcker AG", "Backer AG")
                                                .get(i % 4)))
                        .expect(201));
        assertThat(jobs.stream().map(job -> job.number("clientId")).distinct()).hasSize(3);
        coordinator
                .post(employer.path() + "/clients", Map.of("name", "nordhafen  gmbh"))
                .expect(409, "client-exists");
        String job = "/jobs/" + jobs.get(0).id();
        assertThat(anonymous.get(job).json().get("clientId").isNull()).isTrue();
        coordinator
                .patch(
                        job,
                        Map.of(
                                "clientId",
                                Customer.of(Employer.on(Cluster.first())).id()))
                .expectInvalid("clientId");
        assertThat(coordinator.patch(job, Map.of("client", "bäcker ag")).number("clientId"))
                .isEqualTo(jobs.get(2).number("clientId"));
        assertThat(coordinator
                        .patch(job, Collections.singletonMap("clientId", null))
                        .json()
                        .get("client")
                        .isNull())
                .isTrue();
    }

    @Test
    void aSyncThatSendsBackAnOldIdOrAnOldNameKeepsItsClient() {
        String key = employer.path() + "/jobs/by-external-id/one";
        Map<String, Object> draft = employer.draft(1, "client", "Nordhafen", "clientId", customer.id());
        Reply made = coordinator.put(key, draft).expect(201);
        assertThat(made.number("clientId")).isNotEqualTo(customer.id());
        coordinator
                .patch(employer.path() + "/clients/" + made.number("clientId"), Map.of("name", "Nordhafen GmbH"))
                .expect(200);
        coordinator.post("/jobs/" + made.id() + "/cancel").expect(200);
        Stream.of(1, 2)
                .forEach(twice -> assertThat(
                                coordinator.put(key, draft).expect(200).texts("client", "clientId"))
                        .containsExactly("Nordhafen GmbH", made.text("clientId")));
    }

    @Test
    void aClientsPricesFollowHowEachJobPays() {
        coordinator
                .patch(
                        customer.path(),
                        Map.of("billingRate", "28", "billingPieceRate", "0.45", "billedElsewhereUntil", "2020-06-01"))
                .expect(200);
        customer.worked(ann, 1);
        finish(customer.job(2, "shiftRate", "5", "pieceRate", "0.1"), List.of(ann), worker -> Map.of("pieces", 100));
        finish(customer.job(3, "hourlyRate", null, "pieceRate", "0.1"), List.of(ann), worker -> Map.of("pieces", 100));
        customer.worked(ann, 4, "hourlyRate", null, "shiftRate", "100");
        assertThat(customer.preview(9, 9).text("unbilledSince")).isEqualTo("2020-06-02");
        assertThat(customer.bill(2, 4)
                        .json()
                        .get("lines")
                        .valueStream()
                        .map(line -> line.get("amount").asString()))
                .containsExactly("269.00", "45.00", "224.00");
    }

    @Test
    void aClientSignsOffOrDisputesByTheirLinkAndAChangeAsksAgain() {
        coordinator
                .patch(customer.path(), Map.of("needsSignOff", true, "billingRate", "28"))
                .expect(200);
        long job = customer.job(1, "hourlyRate", "14.93");
        List<Long> shifts = finish(job, List.of(ann, employer.member()), worker -> Map.of());
        String page = customer.link() + "&job=" + job;
        assertThat(anonymous.get("/" + page).expect(200).body())
                .contains("8 h 0 min")
                .doesNotContain("14.93", "119.44");
        assertThat(customer.preview(1, 1).json().findValuesAsString("reason"))
                .containsExactly("not-signed-off", "not-signed-off");

        String seen = digestOf(job);
        agency.correct(shifts.get(0), "breakMinutes", 30).expect(200);
        anonymous
                .submit(page, "action", "sign", "signedBy", "Site manager", "digest", seen)
                .expect(409);
        Function<String, Reply> dispute = digest -> anonymous.submit(
                page, "action", "dispute", "line", "" + shifts.get(1), "dispute", "Left at noon", "digest", digest);
        dispute.apply("of other hours").expect(409);
        dispute.apply(Pattern.compile("name=\"line\" value=\"" + shifts.get(1) + "\".*?value=\"(\\w+)", Pattern.DOTALL)
                        .matcher(anonymous.get("/" + page).body())
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group(1))
                .expect(303);
        anonymous
                .submit(page, "action", "sign", "signedBy", "Site manager", "digest", digestOf(job))
                .expect(303);
        assertThat(customer.bill(1, 1).expect(201).texts("total", "/leftOut/0/reason"))
                .containsExactly("210.00", "not-signed-off");
        assertThat(coordinator.get(employer.path() + "/disputes").text("/items/0/dispute"))
                .isEqualTo("Left at noon");

        shifts.forEach(shift -> agency.correct(shift, "breakMinutes", 240).expect(200));
        assertThat(coordinator.all(employer.path() + "/disputes")).isEmpty();
        customer.bill(1, 1).expect(409, "nothing-to-bill");
        coordinator
                .post("/jobs/" + job + "/sign-off", Map.of("signedBy", "By phone"))
                .expect(200);
        assertThat(customer.bill(1, 1).text("total")).isEqualTo("14.00");
        assertThat(coordinator
                        .get("/sign-ups/" + shifts.get(1) + "/history")
                        .json()
                        .findValuesAsString("action"))
                .containsSubsequence("disputed", "signed-off");
        assertThat(ann.get("/sign-ups/" + shifts.get(0) + "/history").body()).doesNotContain("Site manager");
    }

    @Test
    void aLinkReachesOnlyItsClientsRecordsUntilItIsRevoked() {
        var other = Customer.of(employer);
        long bill = other.billed(ann, 1);
        long job = other.job(2);
        String link = customer.link();
        Stream.of("&bill=" + bill, "&job=" + job)
                .forEach(query -> anonymous.get("/" + link + query).expect(404));
        anonymous
                .submit(link + "&job=" + job, "action", "sign", "signedBy", "Me")
                .expect(404);
        anonymous.get("/" + other.link() + "&xlsx=true&bill=" + bill).expect(200);
        coordinator
                .delete(customer.path() + "/links/"
                        + coordinator.get(customer.path() + "/links").text("/items/0/id"))
                .expect(204);
        assertThat(anonymous.get("/" + link).expect(400).body()).contains("no longer works");
    }

    @Test
    void anOrderSentTwiceAndAcceptedOnTwoNodesIsOneJobWithTheLastOnesTerms() {
        customer.job(1, "title", "Unloading", "billingRate", "28", "location", "Gate 4");
        String link = customer.link();
        Client dispatcher = employer.staff("dispatcher");
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());
        for (int round = 1; round <= 4; round++) {
            String day = LocalDate.now(ZoneOffset.UTC).plusDays(300 + round).toString();
            Together.times(
                    4,
                    i -> anonymous
                            .on(nodes.get(i % 2))
                            .submit(
                                    link,
                                    "action",
                                    "order",
                                    "form",
                                    "one",
                                    "title",
                                    "Unloading",
                                    "day",
                                    day,
                                    "starts",
                                    "22:00",
                                    "ends",
                                    "06:00",
                                    "heads",
                                    "12")
                            .expect(303));
            List<JsonNode> orders = dispatcher.all(employer.path() + "/orders");
            assertThat(orders).hasSize(1);
            String order = employer.path() + "/orders/" + orders.get(0).get("id");
            List<Long> jobs = Together.times(
                    6,
                    i -> dispatcher
                            .on(nodes.get(i % 2))
                            .post(order + "/accept")
                            .expect(200)
                            .number("jobId"));
            assertThat(Set.copyOf(jobs)).hasSize(1);
            assertThat(coordinator
                            .get("/jobs/" + jobs.get(0))
                            .texts("title", "capacity", "location", "hourlyRate", "billingRate", "startsAt", "status"))
                    .containsExactly("Unloading", "12", "Gate 4", "20.00", "28.00", day + "T14:00:00Z", "OPEN");
            dispatcher.post(order + "/decline").expect(409, "order-settled");
            coordinator.delete("/jobs/" + jobs.get(0)).expect(204);
            dispatcher
                    .post(order + "/decline", Map.of("answer", "Nobody is free"))
                    .expect(200);
        }
        assertThat(anonymous.get("/" + link).body()).contains("Nobody is free");

        anonymous
                .submit(
                        link,
                        "action",
                        "order",
                        "title",
                        "Painting",
                        "day",
                        LocalDate.now(ZoneOffset.UTC).plusDays(9).toString(),
                        "starts",
                        "08:00",
                        "ends",
                        "12:00",
                        "heads",
                        "1")
                .expect(303);
        String job = "/jobs/"
                + dispatcher
                        .post(employer.path() + "/orders/"
                                + dispatcher.get(employer.path() + "/orders").text("/items/0/id") + "/accept")
                        .text("jobId");
        assertThat(coordinator.get(job).text("status")).as("of new work").isEqualTo("CLOSED");
        coordinator.post(job + "/cancel").expect(200);
        assertThat(anonymous.get("/" + link).body()).contains("nobody will come");
    }

    @Test
    void figuresCountNoShowsAndAdjustmentsByEveryGrouping() {
        long team = employer.team("Bar");
        Client bo = employer.member();
        long job = customer.job(1, "billingRate", "28", "teamId", team, "capacity", 4);
        finish(job, List.of(ann), worker -> Map.of());
        coordinator.move(employer.walkIn(job, bo.accountId()), "no-show").expect(200);
        assertThat(report("team").texts("/items/0/name", "/items/0/fillRate", "/items/0/noShows", "/items/0/minutes"))
                .containsExactly("Bar", "25", "1", "480");
        assertThat(report("worker").json().get("items")).hasSize(2);

        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        coordinator
                .move(
                        employer.atWork(
                                employer.shift(
                                        -30, -22, "clientId", customer.id(), "billingRate", "28", "currency", "CNY"),
                                ann.accountId()),
                        "finish")
                .expect(200);
        Map.of("bonus", "10", "deduction", "3", "advance", "50")
                .forEach((kind, amount) -> agency.adjust(ann, kind, amount).expect(201));
        String recent = "?from=" + today.minusDays(5) + "&to=" + today.plusDays(2) + "&by=";
        for (String by : List.of("month", "client", "team", "worker")) {
            assertThat(coordinator
                            .get(employer.path() + "/reports" + recent + by)
                            .texts("/total/money/0/pay", "/total/money/0/billing", "/total/money/0/margin"))
                    .containsExactly("167.00", "224.00", "57.00");
            coordinator.get(employer.path() + "/reports.xlsx" + recent + by).expect(200);
        }
        coordinator.get(employer.path() + "/reports" + recent + "moon").expectInvalid("by");
        coordinator
                .get(employer.path() + "/reports?from=2020-01-01&to=2030-01-01")
                .expect(400, "period-too-long");
    }

    private Reply report(String by) {
        return coordinator
                .get(employer.path() + "/reports?from=2020-06-01&to=2020-06-30&by=" + by)
                .expect(200);
    }

    private String digestOf(long job) {
        return coordinator.get("/jobs/" + job + "/sign-off").text("digest");
    }

    private long jobOf(long shift) {
        return coordinator.get("/sign-ups/" + shift).number("jobId");
    }

    private List<Long> finish(long job, List<Client> workers, Function<Client, Map<String, ?>> details) {
        return workers.stream()
                .map(worker -> coordinator
                        .post(
                                "/sign-ups/" + employer.atWork(job, worker.accountId()) + "/finish",
                                details.apply(worker))
                        .expect(200)
                        .id())
                .toList();
    }
}
