package io.muster.notification.notice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Slow;
import io.muster.testing.SmsProviders;
import io.muster.testing.Smtp;
import io.muster.testing.Together;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Alone
class NoticesIT extends OverHttp {
    private final String number = Employer.newNumber();

    @BeforeEach
    void storeTheKey() {
        SmsProviders.storeKey(admin);
    }

    @Test
    void aNoticeIsStoredOnceAndGoesByTheChannelsThatAreProvenAndChosen() {
        Client worker = withNumber(employer);
        worker.signUp(employer.job(1, "autoAdmit", true, "title", "First")).expect(201);
        assertThat(SmsProviders.awaitText(number, "First"))
                .startsWith("Harbour Logistics: You are in: First")
                .contains("https://shifts.example.org/jobs/");
        Smtp.awaitMail(worker.email(), "You are in: First");

        worker.patch("/me/channels", Map.of("bySms", false, "byMail", false)).expect(200);
        worker.signUp(employer.job(1, "autoAdmit", true, "title", "Second")).expect(201);
        assertThat(admin.all("/sms?recipient=" + number.substring(1))).hasSize(1);
        assertThat(admin.all("/mails?recipient=" + worker.email())).hasSize(1);

        List<JsonNode> notices = worker.all("/me/notices?limit=1");
        assertThat(notices)
                .extracting(notice -> notice.get("subject").asString() + " " + notice.get("read"))
                .containsExactly("You are in: Second false", "You are in: First false");
        assertThat(worker.post("/me/notices/read", Map.of("upTo", notices.get(1).get("id")))
                        .number("count"))
                .isOne();
        worker.patch("/me", Map.of("language", "zh-CN")).expect(200);
        assertThat(worker.get("/me/notices").texts("/items/0/read", "/items/1/read", "/items/1/subject"))
                .containsExactly("false", "true", "报名成功：First");
    }

    @Test
    @Slow
    void aliyunGetsTheKindsThatHaveATemplateAndARefusalInA200IsNotSent() throws Exception {
        Employer agency = Employer.on(Cluster.REDISSON.one());
        SmsProviders.storeKey(agency.admin());
        Client worker = withNumber(agency);
        long signUp = worker.signUp(agency.job(1, "autoAdmit", true, "title", "夜班 分拣 & 装卸 ~*+".repeat(5)))
                .id();
        assertThat(SmsProviders.awaitText(number, "SMS_2")).contains("\"title\":\"夜班 分拣 & 装卸 ~*+");
        agency.coordinator().move(signUp, "cancel").expect(200);

        try (AutoCloseable refusing = SmsProviders.refuse(number, 200, "{\"Code\":\"isv.MOBILE_NUMBER_ILLEGAL\"}")) {
            worker.signUp(agency.job(1, "autoAdmit", true)).expect(201);
            JsonNode failed = awaitSms(agency.admin(), "FAILED");
            assertThat(failed.get("lastError").asString()).contains("isv.MOBILE_NUMBER_ILLEGAL");
            assertThat(failed.get("attempts").asInt()).isOne();
        }
        assertThat(agency.admin().all("/sms?recipient=" + number.substring(1))).hasSize(2);
        assertThat(SmsProviders.inbox(number)).hasSize(1);
    }

    @Test
    void aWrongKeyIsTriedAgainAndNewsThatIsOvertakenIsNotSent() {
        Client worker = withNumber(employer);
        SmsProviders.storeKey(admin, "a wrong secret");
        long signUp = worker.signUp(employer.job(1, "autoAdmit", true)).id();
        await().untilAsserted(() -> assertThat(
                        admin.get("/sms?recipient=" + number.substring(1)).body())
                .contains("code 20003")
                .doesNotContain("secret"));
        worker.move(signUp, "cancel").expect(200);
        SmsProviders.storeKey(admin);
        admin.post("/sms/" + awaitSms(admin, "FAILED").get("id") + "/retry").expect(200);
        assertThat(awaitSms(admin, "FAILED").get("lastError").asString()).contains("no longer so");
        assertThat(SmsProviders.inbox(number)).isEmpty();
        admin.get("/credentials/sms/token").expect(409, "no-token");
    }

    @Test
    void theDaysLimitHoldsOnTwoNodes() {
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());
        Client worker = withNumber(employer);
        List<Long> jobs = Together.times(12, i -> employer.job(1, "autoAdmit", true));
        Database database = Cluster.database();
        database.update("DELETE FROM outbox WHERE kind = 'sms' AND state = 'PENDING'");
        database.update(
                "REPLACE INTO sms_count SELECT CONCAT(UTC_DATE() + INTERVAL ahead DAY, ' all'), 1797, NOW() FROM (SELECT 0 AS ahead UNION SELECT 1) days");
        try {
            Together.times(
                    12, i -> worker.on(nodes.get(i % 2)).signUp(jobs.get(i)).expect(201));
            await().until(() -> admin.all("/sms?state=PENDING&recipient=" + number.substring(1)), List::isEmpty);
            assertThat(SmsProviders.inbox(number)).hasSize(3);
        } finally {
            database.update("DELETE FROM sms_count");
        }
        assertThat(awaitSms(admin, "FAILED").get("lastError").asString()).contains("MUSTER_SMS_DAILY_LIMIT");
        assertThat(worker.all("/me/notices")).hasSize(12);
    }

    private Client withNumber(Employer of) {
        Client worker = of.worker();
        of.admin()
                .patch("/accounts/" + worker.accountId(), Map.of("phone", number))
                .expect(200);
        return worker;
    }

    private JsonNode awaitSms(Client administrator, String state) {
        return await().until(
                        () -> administrator.all("/sms?state=" + state + "&recipient=" + number.substring(1)),
                        found -> !found.isEmpty())
                .get(0);
    }
}
