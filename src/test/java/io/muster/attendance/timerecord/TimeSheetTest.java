package io.muster.attendance.timerecord;

import static io.muster.testing.Examples.END;
import static io.muster.testing.Examples.START;
import static io.muster.testing.Examples.job;
import static io.muster.testing.Examples.signUp;
import static io.muster.testing.Refused.assertRefused;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.google.common.collect.Collections2;
import com.google.common.collect.Lists;
import io.muster.attendance.timerecord.Punch.PunchKind;
import io.muster.attendance.timerecord.Punch.PunchSource;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.PayTerms;
import io.muster.staffing.signup.Moves.MoveDetails;
import io.muster.staffing.signup.Pay;
import io.muster.staffing.signup.ReviewReason;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeSheetTest {
    private static final JobDetails PAID = job("hourlyRate", new BigDecimal("20.00"), "currency", "EUR");
    private static final SignUpDetails AT_WORK = sheet(PAID, START)
            .checkedIn(signUp(SignUpStatus.ADMITTED), record(scan(PunchKind.IN, LocalTime.of(8, 0))), null);
    private static final Instant DAYS_LATER = END.plus(Duration.ofDays(2));

    @Test
    void aCorrectionKeepsTheRateThatWasFixedAtTheFinish() {
        SignUpDetails finished = sheet(PAID, END).finished(AT_WORK, record(), new MoveDetails(null, 30, null, null));
        var raised = sheet(job("hourlyRate", new BigDecimal("99.00"), "currency", "EUR"), END);

        assertThat(finished.pay().amount()).isEqualTo("150.00");
        assertThat(raised.corrected(finished, record(), times(START.plusSeconds(3600), null))
                        .pay()
                        .amount())
                .isEqualTo("130.00");
    }

    /** The shift is from 08:00 to 16:00. Scans and a coordinator's own times give the same, and so does a correction. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hourlyRate 20                      | 07:45 | 16:00 |    | 495 |
            hourlyRate 20                      | 07:52 | 16:08 |    | 496 | TOO_LONG
            hourlyRate 20                      | 04:05 | 16:00 |    | 715 | TOO_LONG
            hourlyRate 20                      | 08:00 | 20:00 |    | 720 | TOO_LONG
            hourlyRate 20                      | 08:00 | 20:01 |    | 721 | TOO_LONG FAR_FROM_SHIFT
            hourlyRate 20                      | 08:00 | 17:00 | 60 | 480 |
            hourlyRate 20 breakMinutes 30      | 08:00 | 16:00 | 0  | 480 | TOO_LONG
            hourlyRate 20 breakMinutes 30      | 08:00 | 16:20 |    | 470 | TOO_LONG
            hourlyRate 20 breakMinutes 30 roundingMinutes 60 | 08:00 | 16:00 | | 480 |
            hourlyRate 20 paidTime WITHIN_SCHEDULE | 05:00 | 16:00 |  | 480 |
            hourlyRate 20                      | 08:00 | 08:00 |    | 0   | ZERO_PAY
            hourlyRate 20 breakMinutes 60      | 08:00 | 08:40 |    | 0   | ZERO_PAY
            hourlyRate 0                       | 08:00 | 16:00 |    | 480 |
            hourlyRate 20                      | 08:00 | 09:00 |    | 60  |
            hourlyRate 20                      | 08:00 | 08:01 |    | 1   | TOO_SHORT
            shiftRate 220                      | 08:00 | 09:00 |    | 60  | TOO_SHORT
            shiftRate 220                      | 08:00 | 12:00 |    | 240 |
            hourlyRate 20 paidTime SCHEDULED   | 08:00 | 09:00 |    | 480 | TOO_SHORT
            breakMinutes 0                     | 07:00 | 18:00 |    | 660 |
            """)
    void oddPayIsFlaggedByOneRule(
            String terms, LocalTime in, LocalTime out, Integer pause, long minutes, String reasons) {
        var sheet = sheet(jobWith(terms), DAYS_LATER);
        var details = new MoveDetails(null, pause, null, null);
        SignUpDetails onTime = sheet.finished(AT_WORK, record(), MoveDetails.NONE);

        assertThat(List.of(
                        sheet.finished(AT_WORK, record(scan(PunchKind.IN, in), scan(PunchKind.OUT, out)), details),
                        sheet.finished(
                                AT_WORK,
                                record(
                                        punch(PunchKind.IN, in, PunchSource.COORDINATOR),
                                        punch(PunchKind.OUT, out, PunchSource.COORDINATOR)),
                                details),
                        sheet.corrected(
                                onTime,
                                record(),
                                new WorkedTimes.Correction(at(in), at(out), pause, null, null, "Mended"))))
                .extracting(
                        signUp -> signUp.pay().paidMinutes(),
                        TimeSheetTest::reasonsOf,
                        signUp -> signUp.pay().needsReview())
                .containsOnly(tuple(minutes, requireNonNullElse(reasons, ""), reasons != null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            +08:00 +08:05 -16:00 -16:10 | 08:00 | 16:00 |
            +08:00 -13:00               | 08:00 | 13:00 |
            +08:00 -18:00               | 08:00 | 18:00 | TOO_LONG
            +08:00 -12:00 +13:00 -16:00 | 08:00 | 16:00 | PUNCH_DIFFERS
            -07:30 +08:00 -16:00        | 08:00 | 16:00 | PUNCH_DIFFERS
            -08:05 +08:06               | 08:06 | 16:00 |
            -09:00                      | 08:00 | 09:00 | TOO_SHORT
            +10:00                      | 10:00 | 16:00 |
            +17:00 -19:00               | 17:00 | 19:00 | FAR_FROM_SHIFT
            """)
    void aRosterThatWasFinishedWithoutTimesFollowsItsScansInAnyOrder(
            String scans, LocalTime in, LocalTime out, String reasons) {
        var sheet = sheet(PAID, DAYS_LATER);
        List<Punch> all = Stream.of(scans.split(" "))
                .map(one -> scan(one.startsWith("+") ? PunchKind.IN : PunchKind.OUT, LocalTime.parse(one.substring(1))))
                .toList();

        for (List<Punch> order : Collections2.permutations(all)) {
            var arrived = new ArrayList<>(List.of(
                    punch(PunchKind.IN, LocalTime.of(8, 0), PunchSource.ASSUMED),
                    punch(PunchKind.OUT, LocalTime.of(16, 0), PunchSource.ASSUMED)));
            SignUpDetails shift = sheet.finished(AT_WORK, new TimeRecord(arrived), MoveDetails.NONE);
            for (Punch next : order) {
                arrived.add(next);
                shift = sheet.following(shift, new TimeRecord(arrived), next).orElse(shift);
            }
            assertThat(List.of(shift.checkedInAt(), shift.finishedAt(), reasonsOf(shift)))
                    .as("%s", order)
                    .containsExactly(at(in), at(out), requireNonNullElse(reasons, ""));
        }
    }

    @Test
    void aTimeThatWasSetStaysAndOnlyAScanThatDiffersEndsItsApproval() {
        var sheet = sheet(PAID, DAYS_LATER);
        Punch set = punch(PunchKind.OUT, LocalTime.of(17, 0), PunchSource.COORDINATOR);
        SignUpDetails flagged = sheet.finished(AT_WORK, record(set), MoveDetails.NONE);
        SignUpDetails approved = flagged.paid(flagged.pay().forReview(false));
        Punch near = scan(PunchKind.OUT, LocalTime.of(16, 45));
        Punch far = scan(PunchKind.OUT, LocalTime.of(13, 0));

        assertThat(sheet.following(approved, record(set, near), near)).isEmpty();
        assertThat(sheet.following(approved, record(set, far), far).orElseThrow())
                .extracting(
                        SignUpDetails::finishedAt,
                        TimeSheetTest::reasonsOf,
                        signUp -> signUp.pay().needsReview())
                .containsExactly(set.at(), "TOO_LONG PUNCH_DIFFERS", true);
    }

    @ParameterizedTest
    @CsvSource({"PT1M, ''", "PT3H, PUNCH_DIFFERS"})
    void aScanThatWasUndoneMuchLaterStillCastsDoubt(Duration later, String reasons) {
        Instant left = at(LocalTime.of(13, 0));
        var undone = new Punch(1, PunchKind.OUT, left, PunchSource.CODE, 2L, null, left.plus(later), null);

        assertThat(reasonsOf(sheet(PAID, DAYS_LATER).finished(AT_WORK, record(undone), MoveDetails.NONE)))
                .isEqualTo(reasons);
    }

    @Test
    void aScansBreakCountsUnlessACoordinatorGaveOneAndOneThatIsTooLongIsFlagged() {
        var sheet = sheet(PAID, DAYS_LATER);
        Punch out = Punch.of(1, PunchKind.OUT, START.plusSeconds(3000), PunchSource.CODE, 2, 60);
        Punch repeated = Punch.of(1, PunchKind.OUT, START.plusSeconds(3100), PunchSource.CODE, 2, 10);
        Punch typed = Punch.of(1, PunchKind.OUT, END, PunchSource.ASSUMED, 2, 20);
        SignUpDetails finished = sheet.finished(AT_WORK, record(out), MoveDetails.NONE);

        assertThat(finished.pay().reviewReasons()).containsExactly(ReviewReason.ZERO_PAY);
        assertThat(Stream.of(record(out, repeated), record(repeated, out), record(typed, out, repeated)))
                .extracting(record -> sheet.following(finished, record, repeated)
                        .orElseThrow()
                        .pay()
                        .paidMinutes())
                .containsExactly(40L, 40L, 30L);
    }

    @Test
    void aScanLongAfterTheyWereSentHomeAndOneAfterTheirRunAreFlagged() {
        var sheet = sheet(PAID, DAYS_LATER);
        Punch pressed = punch(PunchKind.OUT, LocalTime.NOON, PunchSource.ROSTER);
        SignUpDetails sentHome = sheet.finished(AT_WORK, record(pressed), MoveDetails.NONE);
        Punch later = scan(PunchKind.OUT, LocalTime.of(15, 59));
        Punch sooner = scan(PunchKind.OUT, LocalTime.of(11, 0));

        assertThat(reasonsOf(
                        sheet.following(sentHome, record(pressed, later), later).orElseThrow()))
                .isEqualTo("PUNCH_DIFFERS");
        assertThat(reasonsOf(sheet.following(sentHome, record(pressed, sooner), sooner)
                        .orElseThrow()))
                .isEmpty();
        assertThat(reasonsOf(sheet.following(sentHome.paid(sentHome.pay().inRun(1L)), record(pressed, sooner), sooner)
                        .orElseThrow()))
                .isEqualTo("LATE_PUNCH");
    }

    @Test
    void aSlipOfTheHandIsRefused() {
        var daysLater = sheet(PAID, DAYS_LATER);

        assertThatThrownBy(() -> daysLater.finished(
                        AT_WORK,
                        record(punch(PunchKind.OUT, LocalTime.of(7, 59), PunchSource.COORDINATOR)),
                        MoveDetails.NONE))
                .hasMessageContaining("before the check-in");
        assertThatThrownBy(() -> daysLater.requirePlausible("at", START.minus(Duration.ofDays(2))))
                .hasMessageContaining("near the shift");
        assertRefused(() -> daysLater.corrected(AT_WORK, record(), times(null, END)))
                .contains("does not allow");
    }

    @ParameterizedTest
    @CsvSource({"-PT1H, 420", "PT15M, 480", "PT48H, 480"})
    void withoutATimeTheShiftEndsNowOrAtItsEnd(Duration afterEnd, long minutes) {
        assertThat(sheet(PAID, END.plus(afterEnd))
                        .finished(AT_WORK, record(), MoveDetails.NONE)
                        .pay())
                .extracting(Pay::paidMinutes, Pay::needsReview)
                .containsExactly(minutes, false);
    }

    @Test
    void onlyCorrectingTheFinishSettlesADoubtAboutIt() {
        var sheet = sheet(PAID, END.minusSeconds(3600));
        SignUpDetails left = sheet.released(AT_WORK, record(), 2).after();

        assertThat(reasonsOf(sheet.corrected(left, record(), times(START.plusSeconds(300), null))))
                .isEqualTo("UNCONFIRMED");
        assertThat(sheet.corrected(left, record(), times(null, END)).pay().needsReview())
                .isFalse();
    }

    @Test
    void aStandardBreakThatASlipHadCutComesBackWithTheCorrection() {
        JobDetails job = jobWith("hourlyRate 24 breakMinutes 30");
        SignUpDetails slipped = sheet(job, START).finished(AT_WORK, record(), MoveDetails.NONE);

        assertThat(sheet(job, END)
                        .corrected(slipped, record(), times(null, END))
                        .pay()
                        .amount())
                .isEqualTo("180.00");
    }

    @Test
    void scheduledPayThatACorrectionChangesBecauseTheJobWasMovedIsFlagged() {
        Function<Instant, TimeSheet> until = end -> sheet(
                job(
                        "hourlyRate",
                        BigDecimal.TEN,
                        "currency",
                        "EUR",
                        "paidTime",
                        PayTerms.PaidTime.SCHEDULED,
                        "endsAt",
                        end),
                END);
        SignUpDetails finished = until.apply(END).finished(AT_WORK, record(), MoveDetails.NONE);
        var rate = new WorkedTimes.Correction(null, null, null, BigDecimal.ONE, null, "Rate");

        assertThat(until.apply(END).corrected(finished, record(), rate).pay().needsReview())
                .isFalse();
        assertThat(reasonsOf(until.apply(END.plusSeconds(3600)).corrected(finished, record(), rate)))
                .isEqualTo("RESCHEDULED");
    }

    private static JobDetails jobWith(String terms) {
        var changes = new ArrayList<Object>(List.of("currency", "EUR"));
        for (List<String> term : Lists.partition(List.of(terms.split(" ")), 2)) {
            String name = term.get(0);
            changes.add(name);
            changes.add(
                    name.endsWith("Rate")
                            ? new BigDecimal(term.get(1))
                            : name.endsWith("Minutes")
                                    ? Integer.valueOf(term.get(1))
                                    : PayTerms.PaidTime.valueOf(term.get(1)));
        }
        return job(changes.toArray());
    }

    private static String reasonsOf(SignUpDetails signUp) {
        return signUp.pay().reviewReasons().stream().map(Enum::name).collect(Collectors.joining(" "));
    }

    private static WorkedTimes.Correction times(Instant in, Instant out) {
        return new WorkedTimes.Correction(in, out, null, null, null, "Mended");
    }

    private static TimeRecord record(Punch... punches) {
        return new TimeRecord(List.of(punches));
    }

    private static Punch scan(PunchKind kind, LocalTime time) {
        return punch(kind, time, PunchSource.CODE);
    }

    private static Punch punch(PunchKind kind, LocalTime time, PunchSource source) {
        return Punch.of(1, kind, at(time), source, 2, null);
    }

    private static Instant at(LocalTime time) {
        return START.atOffset(ZoneOffset.UTC).with(time).toInstant();
    }

    private static TimeSheet sheet(JobDetails job, Instant now) {
        return new TimeSheet(job, now, (any, terms) -> terms);
    }
}
