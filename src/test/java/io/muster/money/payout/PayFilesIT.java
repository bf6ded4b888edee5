package io.muster.money.payout;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import io.muster.money.payrun.Agency;
import io.muster.people.account.Owner;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PayFilesIT extends OverHttp {

    private static final String IBAN = "DE89370400440532013000";
    private static final String OTHER_IBAN = "GB82WEST12345698765432";

    private Agency agency;

    @BeforeEach
    void open() {
        agency = new Agency(employer);
    }

    @Test
    void aSepaFileKeepsTheSchemaSepasLimitsAndTheDetailsOfItsRun() throws Exception {
        List<Client> workers = Stream.generate(employer::member).limit(4).toList();
        List<String> holders = List.of("Müller & Söhne <GmbH>", "Å".repeat(80), "王伟");
        for (int i = 0; i < workers.size(); i++) {
            agency.worked(workers.get(i), 1, "hourlyRate", "18.51", "currency", "EUR");
            if (i < holders.size()) {
                payout(workers.get(i), "holder", holders.get(i), "iban", "de89 3704 0044 0532 0130 00")
                        .expect(200);
            }
        }
        payout(workers.get(3), "holder", "Bo", "iban", IBAN.replace("89", "88")).expectInvalid("iban");
        payout(workers.get(3), "holder", "Bo", "iban", "BR1800360305000010009795493C1")
                .expect(200);
        assertThat(agency.preview(1, 1, "EUR").json().get("workers").findValuesAsString("payable"))
                .containsExactly("true", "true", "true", "false");
        String file = "/pay-runs/"
                + coordinator
                        .post(agency.runs(), Agency.period(1, 1, "EUR"))
                        .expect(201)
                        .id() + "/sepa.xml";
        coordinator.get(file).expect(409, "no-payer");
        coordinator
                .put(employer.path() + "/payer", Map.of("name", "Häfen & Co", "iban", OTHER_IBAN, "bic", "no"))
                .expectInvalid("bic");
        coordinator
                .put(employer.path() + "/payer", Map.of("name", "Häfen & Co", "iban", OTHER_IBAN))
                .expect(200);
        coordinator.get(file).expect(409, "no-such-file");
        Map<String, String> payer = Map.of(
                "name",
                "Häfen & Co",
                "iban",
                OTHER_IBAN,
                "street",
                "1 Quay Road",
                "postcode",
                "L3 1DS",
                "town",
                "Liverpool",
                "country",
                "gb");
        coordinator.put(employer.path() + "/payer", payer).expect(200);
        String first = valid(coordinator.get(file));

        coordinator
                .put(
                        employer.pathOf(workers.get(0).accountId()) + "/payout",
                        Map.of("holder", "Another", "iban", OTHER_IBAN))
                .expect(200);
        coordinator
                .put(
                        employer.path() + "/payer",
                        ImmutableMap.builder()
                                .putAll(payer)
                                .put("bic", "deutdeff")
                                .buildOrThrow())
                .expect(200);
        String xml = valid(coordinator.get(file));

        assertThat(texts(xml, "Nm"))
                .containsExactly("Haefen + Co", "Haefen + Co", "Mueller + Soehne GmbH", "A".repeat(70), "wang wei");
        assertThat(texts(xml, "IBAN")).containsExactly(OTHER_IBAN, IBAN, IBAN, IBAN);
        assertThat(texts(xml, "NbOfTxs|CtrlSum")).containsExactly("3", "444.24", "3", "444.24");
        assertThat(texts(xml, "Ustrd")).hasSize(3).allMatch(text -> text.length() <= 140);
        assertThat(texts(xml, "MsgId|PmtInfId|EndToEndId"))
                .hasSize(5)
                .isEqualTo(texts(first, "MsgId|PmtInfId|EndToEndId"))
                .allMatch(id -> id.length() <= 35);
        assertThat(texts(xml, "\\w+")).allMatch(text -> text.matches("[A-Za-z\\d /?:().,'+-]+"));
        assertThat(workers.get(0).get("/me/notices").text("/items/0/kind")).isEqualTo("payout-changed");
    }

    @Test
    void whoWasNotInTheFileThatWasDownloadedNeverCountsAsInIt() throws Exception {
        Stream.of(IBAN, OTHER_IBAN).forEach(iban -> {
            Client worker = employer.member();
            payout(worker, "holder", "Ann", "iban", iban).expect(200);
            agency.worked(worker, 1, "shiftRate", "100", "currency", "EUR");
        });
        coordinator
                .put(employer.path() + "/payer", Map.of("name", "Harbour", "iban", IBAN))
                .expect(200);
        Reply made = coordinator.post(agency.runs(), Agency.period(1, 1, "EUR")).expect(201);
        String run = "/pay-runs/" + made.id();
        String sent = valid(coordinator.get(run + "/sepa.xml"));

        coordinator
                .put(
                        employer.path() + "/payer",
                        Map.of(
                                "name",
                                "Harbour",
                                "iban",
                                IBAN,
                                "street",
                                "Kai 1",
                                "postcode",
                                "20457",
                                "town",
                                "Hamburg",
                                "country",
                                "DE"))
                .expect(200);

        assertThat(made.text("/workers/1/obstacle")).isEqualTo("payer-address");
        assertThat(coordinator.get(run).json().get("workers").findValuesAsString("inFile"))
                .containsExactly("true", "false");
        assertThat(List.of(sent, valid(coordinator.get(run + "/sepa.xml")))).noneMatch(xml -> xml.contains(OTHER_IBAN));
    }

    @Test
    void accountNumbersStayTextAndNoNameBecomesAFormula() throws Exception {
        Client worker = employer.member();
        agency.worked(worker, 1, "shiftRate", "280");
        agency.worked(employer.member(), 1, "shiftRate", "100");
        payout(worker, "holder", "=1+1", "alipay", "138 0013 8000", "bankAccount", "0062220210011122334")
                .expect(200);
        String run = "/pay-runs/" + agency.run(1, 1).id();

        List<Row> alipay = rows(coordinator.get(run + "/alipay.xlsx"));
        assertThat(alipay).hasSize(3);
        assertThat(alipay.get(0).getCellText(0) + alipay.get(1).getCellText(3))
                .isEqualTo("支付宝批量付款文件模板（前面两行请勿删除）金额（必填，单位：元）");
        assertThat(Stream.of(1, 2, 3)
                        .map(column -> alipay.get(2).getCell(column).getValue()))
                .containsExactly("13800138000", "=1+1", new BigDecimal("280.00"));
        assertThat(rows(coordinator.get(run + "/payout.xlsx")).get(1).getCell(4).getValue())
                .isEqualTo("0062220210011122334");
        assertThat(coordinator.get(run + "/payout.csv").body())
                .contains("\t=1+1", "\t0062220210011122334", "280.00", "100.00");
        coordinator.get(run + "/sepa.xml").expect(409, "no-such-file");
    }

    @Test
    void aBillHasHoursHeadsAmountAndMarginAndOnlyCoordinatorsSeeItsRate() {
        Client door = employer.member();
        coordinator
                .patch(employer.pathOf(door.accountId()), Map.of("role", "door"))
                .expect(200);
        Owner ann = Owner.on(Cluster.first());
        Client worker = anonymous.logIn(ann.email(), Owner.PASSWORD);
        long job = agency.job(1, "hourlyRate", "20", "breakMinutes", 30, "client", "Quayside", "billingRate", "31.77");
        long own = employer.atWork(job, door.accountId());
        door.post("/sign-ups/" + own + "/finish", Map.of("breakMinutes", 0)).expect(403);
        door.post(
                        "/jobs/" + job + "/check-outs",
                        Map.of("code", door.get("/sign-ups/" + own + "/ticket").text("code"), "breakMinutes", 0))
                .expect(403);
        Stream.of(own, employer.atWork(job, worker.accountId()))
                .forEach(id -> door.move(id, "finish").expect(200));
        agency.worked(worker, 2, "shiftRate", "100", "client", "Depot", "billingRate", "10");
        String bill = employer.path() + "/billing.csv?from=2020-06-01&to=2020-06-02";

        assertThat(coordinator.get(bill).body().lines())
                .hasSize(4)
                .anyMatch(line -> line.matches("Quayside,.*,2020-06-01,2,15,31.77,CNY,476.56,0,300.00,176.56,,,0,"))
                .last()
                .asString()
                .endsWith("3,23,,CNY,556.56,0,400.00,156.56,,,0,");
        assertThat(coordinator.get(bill + "&client=quayside&margin=false").body())
                .contains("476.56")
                .doesNotContain("Depot", "176.56", "300.00");
        assertThat(coordinator.get("/jobs/" + job).text("billingRate")).isEqualTo("31.77");
        for (Client asker :
                List.of(anonymous, worker, door, Employer.on(Cluster.first()).coordinator())) {
            Stream.of("/jobs/" + job, "/jobs?ids=" + job, "/jobs?organizationId=" + employer.id(), "//jobs/" + job)
                    .forEach(path -> assertThat(asker.get(path).expect(200).body())
                            .contains("Packing")
                            .doesNotContain("31.77", "Quayside"));
        }
        assertThat(worker.get("/accounts/" + ann.id() + "/export").body())
                .contains("Packing")
                .doesNotContain("31.77", "Quayside");
    }

    private Reply payout(Client worker, String... fields) {
        var details = new HashMap<String, String>();
        for (int i = 0; i < fields.length; i += 2) {
            details.put(fields[i], fields[i + 1]);
        }
        return worker.put(employer.pathOf(worker.accountId()) + "/payout", details);
    }

    private static String valid(Reply reply) throws Exception {
        SchemaFactory.newDefaultInstance()
                .newSchema(PayFilesIT.class.getResource("/pain.001.001.09.xsd"))
                .newValidator()
                .validate(new StreamSource(new StringReader(reply.expect(200).body())));
        return reply.body();
    }

    private static List<String> texts(String xml, String elements) {
        return Pattern.compile("<(?:" + elements + ")>([^<]+)<")
                .matcher(xml)
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    private static List<Row> rows(Reply reply) throws IOException {
        try (var book = new ReadableWorkbook(
                new ByteArrayInputStream(reply.expect(200).response().body()))) {
            return book.getFirstSheet().read();
        }
    }
}
