package io.muster.attendance.timerecord;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.client.j2se.BufferedImageLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import io.muster.testing.Client;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Smtp;
import io.muster.testing.Together;
import java.io.ByteArrayInputStream;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class DoorAndPayIT extends OverHttp {
    private long job;

    @Test
    void aScannedCodeChecksInOnceAndOnlyAtItsOwnDoor() throws Exception {
        job = employer.job(1);
        Client worker = employer.worker();
        long signUp = worker.signUp(job).id();
        worker.get("/sign-ups/" + signUp + "/ticket").expect(409, "not-admitted");
        coordinator.move(signUp, "admit").expect(200);
        byte[] png = worker.get("/sign-ups/" + signUp + "/ticket.png")
                .expect(200)
                .response()
                .body();
        var image = new BinaryBitmap(
                new HybridBinarizer(new BufferedImageLuminanceSource(ImageIO.read(new ByteArrayInputStream(png)))));
        String code = new QRCodeReader()
                .decode(image, Map.of(DecodeHintType.PURE_BARCODE, true))
                .getText();
        assertThat(anonymous
                        .get(Smtp.awaitMail(worker.email(), "You are in").page())
                        .expect(200)
                        .body())
                .contains("src=\"data:image/png;base64,");

        scan(employer.job(1), code).expect(409, "wrong-job");
        scan(job, code.replaceFirst("\\d+", String.valueOf(signUp - 1))).expectInvalid("code");
        List<Reply> scans = Together.times(4, i -> scan(job, code));

        assertThat(Reply.tally(scans)).isEqualTo(Map.of("200", 1L, "already-checked-in", 3L));
        // From the punches: the earliest may be refused, and then counts only after its answer was made.
        assertThat(coordinator.all("/sign-ups/" + signUp + "/punches").stream()
                        .map(punch -> Instant.parse(punch.get("at").asString()))
                        .min(Instant::compareTo))
                .as("the earliest scan counts")
                .hasValue(Instant.parse(worker.get("/sign-ups/" + signUp).text("checkedInAt")));
    }

    @ParameterizedTest
    @CsvSource({
        "2020-03-28T20:00:00+01:00, 2020-03-29T00:00:00+01:00, 0,  18.50,  EUR, 240, 74.00",
        "2020-03-29T01:49:00+01:00, 2020-03-29T03:15:00+02:00, 0,  18.50,  EUR, 26,  8.02",
        "2020-10-24T22:00:00+02:00, 2020-10-25T06:00:00+01:00, 45, 12.345, EUR, 495, 101.85",
        "2020-06-01T08:00:00+02:00, 2020-06-01T08:07:59+02:00, 0,  1050,   JPY, 7,   123"
    })
    void payIsElapsedMinutesLessBreaksInExactDecimals(
            String from, String to, int breaks, String rate, String currency, String minutes, String amount) {
        String signUp = checkedIn(from, to, rate, currency);
        coordinator
                .post(signUp + "/finish", Map.of("at", to, "breakMinutes", breaks))
                .expect(200);
        assertThat(Stream.of("/pay/paidMinutes", "/pay/amount", "/pay/needsReview")
                        .map(coordinator.get(signUp)::text))
                .containsExactly(minutes, amount, "false");
    }

    @Test
    void theRateIsFixedAtTheFinishAndSurvivesACorrection() {
        String signUp = checkedIn("2020-06-01T08:00:00Z", "2020-06-01T16:00:00Z", "10", "EUR");
        coordinator.patch("/jobs/" + job, Map.of("hourlyRate", "20")).expect(200);
        coordinator
                .post(signUp + "/finish", Map.of("at", "2020-06-01T16:00:00Z", "breakMinutes", 481))
                .expectInvalid("breakMinutes");
        assertThat(coordinator
                        .post(signUp + "/finish", Map.of("at", "2020-06-01T16:00:00Z"))
                        .text("/pay/amount"))
                .isEqualTo("160.00");
        coordinator.patch("/jobs/" + job, Map.of("hourlyRate", "99")).expect(200);

        coordinator.post(signUp + "/correct", Map.of("breakMinutes", 30)).expectInvalid("reason");
        coordinator
                .post(signUp + "/correct", Map.of("checkedInAt", "2020-06-01T17:00:00Z", "reason", "Typo"))
                .expectInvalid("finishedAt");
        Reply corrected = coordinator
                .post(
                        signUp + "/correct",
                        Map.of("checkedInAt", "2020-06-01T09:00:00Z", "breakMinutes", 30, "reason", "Came late"))
                .expect(200);

        assertThat(Stream.of("/pay/paidMinutes", "/pay/amount").map(corrected::text))
                .containsExactly("390", "130.00");
        JsonNode entry = coordinator.all(signUp + "/history").get(3);
        assertThat(Stream.of("/action", "/reason", "/changes/pay/from/amount")
                        .map(at -> entry.at(at).asString()))
                .containsExactly("corrected", "Came late", "160.00");
    }

    @Test
    void aWorkerWhoNeverCheckedOutHasTheScheduledHoursFlaggedForReview() {
        String signUp = checkedIn("2020-06-01T08:00:00Z", "2020-06-01T14:00:00Z", "10", "EUR");
        coordinator
                .post(signUp + "/correct", Map.of("checkedInAt", "2020-06-01T08:20:00Z", "reason", "Bus"))
                .expect(200);

        assertThat(Stream.of("/pay/paidMinutes", "/pay/amount", "/pay/needsReview")
                        .map(coordinator.get(signUp)::text))
                .containsExactly("360", "60.00", "true");
        assertThat(coordinator
                        .get("/organizations/" + employer.id() + "/pay.csv")
                        .body())
                .endsWith(",0,360,10.00,EUR,60.00,yes,no,,,\r\n");
        coordinator.post(signUp + "/approve").expect(409, "illegal-transition");
        assertThat(coordinator.post(signUp + "/finish").text("/pay/paidMinutes"))
                .isEqualTo("340");
    }

    @Test
    void buttonsPressedDaysFromTheShiftAreFlaggedForReview() {
        long signUp =
                employer.worker().signUp(employer.job(1, "autoAdmit", true)).id();
        coordinator.move(signUp, "check-in").expect(200);
        coordinator.move(signUp, "finish").expect(200);
        assertThat(coordinator.get("/sign-ups/" + signUp).text("/pay/needsReview"))
                .isEqualTo("true");
    }

    private String checkedIn(String from, String to, String rate, String currency) {
        job = employer.job(
                1, "startsAt", from, "endsAt", to, "autoAdmit", true, "hourlyRate", rate, "currency", currency);

        String signUp = "/sign-ups/" + employer.walkIn(job, employer.worker().accountId());
        coordinator.post(signUp + "/check-in", Map.of("at", from)).expect(200);
        return signUp;
    }

    private Reply scan(long atJob, String code) {
        return coordinator.post("/jobs/" + atJob + "/check-ins", Map.of("code", code));
    }
}
