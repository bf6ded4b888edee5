package io.muster.people.organization;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import io.muster.money.payrun.Agency;
import io.muster.people.account.Owner;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Smtp;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class OwnProductIT extends OverHttp {
    @Test
    void aKindPresetsWhatIsLeftOutAndWithoutOneEverythingIsOn() {
        assertThat(made("kind", "club", "timeZone", "Europe/Zurich")).isEqualTo("[] CHF true true");
        assertThat(made("kind", "event", "timeZone", "UTC", "autoAdmit", false))
                .isEqualTo("[teams, rules, perks] none false false");
        assertThat(made("kind", "agency", "timeZone", "Asia/Shanghai"))
                .isEqualTo("[pay, clients, teams, rules] CNY false false");
        assertThat(made("timeZone", "Asia/Shanghai")).isEqualTo("[pay, clients, teams, rules, perks] none false false");
        coordinator.patch(employer.path(), Map.of("colour", "red;}")).expectInvalid("colour");
        coordinator.patch(employer.path(), Map.of("currency", "EURO")).expectInvalid("currency");
    }

    @Test
    void nothingComesIntoUseWhileItsFeatureIsOff() {
        long paid = employer.shift(-50, -48);
        long plain = employer.job(1);
        features().expect(200);

        assertThat(List.of(
                        coordinator.post("/jobs", employer.draft(1, "hourlyRate", "20", "currency", "EUR")),
                        coordinator.patch("/jobs/" + plain, Map.of("minAge", 18)),
                        coordinator.patch("/jobs/" + plain, Map.of("client", "Acme")),
                        coordinator.post(
                                employer.path() + "/job-imports?timeZone=UTC&currency=EUR",
                                "Title,Date,Start,End,Places,Hourly rate\nBar,2099-01-01,09:00,12:00,2,20"),
                        coordinator.post(employer.path() + "/teams", Map.of("name", "Bar")),
                        coordinator.post(employer.path() + "/clients", Map.of("name", "Acme")),
                        coordinator.post(employer.path() + "/perks", Map.of("name", "Shirt", "afterMinutes", 0)),
                        coordinator.post(employer.path() + "/qualifications", Map.of("name", "First aid")),
                        coordinator.put(employer.path() + "/rules", Map.of("minRestMinutes", 60)),
                        new Agency(employer).adjust(employer.member(), "bonus", "1")))
                .allSatisfy(reply -> reply.expect(409, "feature-off"));
        assertThat(coordinator
                        .post("/jobs/" + paid + "/copy", Map.of("date", "2099-01-01"))
                        .expect(201)
                        .json()
                        .hasNonNull("hourlyRate"))
                .isFalse();
        coordinator
                .patch("/jobs/" + paid, Map.of("title", "It had its rate before"))
                .expect(200);
    }

    @Test
    void aFeatureStaysOnWhileAnythingWouldGoOnUnseen() {
        long coming = employer.shift(50, 52);
        assertStays("pay");
        coordinator.delete("/jobs/" + coming).expect(204);
        long bonus = new Agency(employer)
                .adjust(employer.member(), "bonus", "1")
                .expect(201)
                .id();
        assertStays("pay");
        coordinator.delete(employer.path() + "/adjustments/" + bonus);
        String contract = employer.pathOf(employer.member().accountId()) + "/contract";
        coordinator.put(contract, Map.of("maxDaysPerYear", 70)).expect(200);
        assertStays("pay");
        coordinator.put(contract, Map.of()).expect(200);
        employer.rules("cancelUntilMinutes", 60);
        assertStays("rules");
        employer.rules("targetMinutes", 60);
        assertStays("perks");
        employer.rules();
        long team = employer.team("Bar");
        assertStays("teams");
        coordinator.delete(employer.path() + "/teams/" + team).expect(204);

        assertThat(features().expect(200).json().get("features")).isEmpty();
    }

    @Test
    void itsFaceIsOnItsPagesAndMailsAndWhatItTypedStaysText() throws IOException {
        String slug = coordinator
                .patch(
                        employer.path(),
                        Map.of(
                                "colour",
                                "#FFFF00",
                                "intro",
                                "Hello \"<b>",
                                "imprint",
                                "<i>Dock 4",
                                "timeZone",
                                "Europe/Berlin"))
                .expect(200)
                .text("slug");
        var file = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(2000, 500, BufferedImage.TYPE_INT_RGB), "jpeg", file);
        file.write("<script>".getBytes(UTF_8));
        String logo = putLogo(file.toByteArray()).expect(200).text("logoPath");
        Stream.of("<svg onload='alert(1)'/>".getBytes(UTF_8), Arrays.copyOf(file.toByteArray(), 30))
                .forEach(bad -> putLogo(bad).expectInvalid("logo"));
        Client worker = employer.member();
        long job = employer.job(1, "autoAdmit", true, "location", "Pier 9");
        worker.signUp(job).expect(201);

        Reply served = anonymous.get("/" + logo).expect(200);
        assertThat(ImageIO.read(new ByteArrayInputStream(served.response().body()))
                        .getWidth())
                .isEqualTo(400);
        assertThat(served.body()).contains("PNG").doesNotContain("<script>");
        assertThat(anonymous.get("//o/" + slug).body())
                .contains(logo, "/colours/ffff00", "/imprint?organization=", "Hello \"&lt;b&gt;")
                .doesNotContain("<b>", "/privacy");
        assertThat(anonymous.get("//jobs/" + job).body())
                .containsPattern("og:description\" content=\"[^\"]*–1[78]:00 · Pier 9")
                .contains("https://shifts.example.org" + logo);
        assertThat(anonymous.get("//imprint?organization=" + employer.id()).body())
                .contains("&lt;i&gt;Dock 4");
        Smtp.Mail mail = Smtp.awaitMail(worker.email(), "You are in");
        assertThat(mail.html())
                .contains(
                        logo,
                        Colour.of("#ffff00").onLight().accent().toString(),
                        "/imprint?organization=" + employer.id());
        assertThat(mail.text()).doesNotContain("Europe/Berlin");

        coordinator.delete(employer.path() + "/logo").expect(204);
        anonymous.get("/" + logo).expect(404);
    }

    @Test
    void whoeverJoinsFromAShiftsPageIsAnApplicantAndOnlyAcceptedMembersSeeNames() {
        long job = employer.job(5);
        Client member = employer.member();
        employer.joiner("Zoë", Employer.newNumber()).signUp(job).expect(201);
        Map<String, Object> stranger = Map.of(
                "organizationId",
                employer.id(),
                "name",
                "Sam",
                "phone",
                Employer.newNumber(),
                "password",
                Owner.PASSWORD);
        anonymous.fromElsewhere().post("/join-links/confirm", stranger).expect(400, "invalid-token");
        assertThat(colleagues(member, job)).isEmpty();

        coordinator
                .patch(employer.path(), Map.of("showNames", true, "openJoining", true))
                .expect(200);
        Reply joined =
                anonymous.fromElsewhere().post("/join-links/confirm", stranger).expect(201);

        Client applicant = admin.as(joined.number("accountId"), joined.text("token"));
        assertThat(colleagues(member, job)).containsExactly("Zoë");
        assertThat(member.inBrowser().get("//jobs/" + job).body()).contains("Zoë");
        assertThat(colleagues(applicant, job)).isEmpty();
        assertThat(List.of(applicant.inBrowser(), anonymous))
                .noneMatch(outsider ->
                        outsider.get("//jobs/" + job).expect(200).body().contains("Zoë"));
        applicant.get("/jobs/" + employer.job(1, "visibility", "members")).expect(404);
    }

    @Test
    void anAnnouncementHasTheShiftsThatTakePeopleAndNothingInternal() {
        String slug = coordinator
                .patch(employer.path(), Map.of("timeZone", "Asia/Shanghai"))
                .text("slug");
        onTheSecondOfMarch(
                "title",
                "装卸",
                "location",
                "三号码头",
                "shiftRate",
                "280",
                "currency",
                "CNY",
                "client",
                "Acme",
                "billingShiftRate",
                "399");
        onTheSecondOfMarch("title", "Full", "capacity", 0);
        coordinator
                .post("/jobs/" + onTheSecondOfMarch("title", "Closed") + "/close")
                .expect(200);

        assertThat(coordinator
                        .with("Accept-Language", "zh-CN")
                        .get(employer.path() + "/announcement?from=2099-03-02")
                        .text("text"))
                .isEqualTo("""
                Harbour Logistics 的班次

                3月2日 星期一
                08:00–17:00 装卸 · 三号码头 · 每班 280.00 CNY · 剩 3 个名额

                报名：https://shifts.example.org/o/%s?on=2099-03-02""".formatted(slug));
    }

    @Test
    void aYuanAgencyReadsOfNoIbanAndAEuroAgencyOfNoAlipay() {
        Client worker = employer.member();
        employer.shift(50, 52);
        Supplier<String> pages = () ->
                coordinator.inBrowser().get("//admin/pay-runs").expect(200).body()
                        + coordinator
                                .inBrowser()
                                .get("//admin/worker-pay?id=" + worker.accountId())
                                .expect(200)
                                .body()
                        + worker.inBrowser()
                                .get("//pay?id=" + employer.id())
                                .expect(200)
                                .body();

        coordinator.patch(employer.path(), Map.of("currency", "CNY")).expect(200);
        assertThat(pages.get()).contains("Alipay").doesNotContain("IBAN", "SEPA");
        coordinator.patch(employer.path(), Map.of("currency", "EUR")).expect(200);
        assertThat(pages.get()).contains("IBAN", "SEPA").doesNotContain("Alipay");
    }

    private long onTheSecondOfMarch(Object... more) {
        Object[] times = {
            "timeZone", "Asia/Shanghai", "startsAt", "2099-03-02T00:00:00Z", "endsAt", "2099-03-02T09:00:00Z"
        };
        return employer.job(3, ObjectArrays.concat(times, more, Object.class));
    }

    private String made(Object... fields) {
        var body = new HashMap<Object, Object>(Map.of("name", "New"));
        for (int i = 0; i < fields.length; i += 2) {
            body.put(fields[i], fields[i + 1]);
        }
        JsonNode made = admin.post("/organizations", body).expect(201).json();
        return made.get("features").valueStream().map(JsonNode::asString).toList() + " "
                + made.path("currency").stringValueOpt().orElse("none") + " " + made.get("autoAdmit") + " "
                + made.get("openJoining");
    }

    private Reply features(String... on) {
        return coordinator.patch(employer.path(), Map.of("features", List.of(on)));
    }

    private void assertStays(String feature) {
        assertThat(features().expect(409, "feature-in-use").text("feature")).isEqualTo(feature);
    }

    private Reply putLogo(byte[] file) {
        return coordinator.put(employer.path() + "/logo", HttpRequest.BodyPublishers.ofByteArray(file));
    }

    private static List<String> colleagues(Client caller, long job) {
        return caller.get("/jobs/" + job + "/colleagues")
                .expect(200)
                .json()
                .get("names")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }
}
