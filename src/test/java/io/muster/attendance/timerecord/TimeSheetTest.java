package io.muster.attendance.timerecord;

import static io.muster.testing.Examples.END;
import static io.muster.testing.Examples.START;
import static io.muster.testing.Examples.job;
import static io.muster.testing.Examples.signUp;
import static io.muster.testing.Refused.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.PayTerms;
import io.muster.staffing.signup.Pay;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeSheetTest {
    private static final JobDetails PAID = job("hourlyRate", new BigDecimal("20.00"), "currency", "EUR");
    private static final SignUpDetails AT_WORK =
            new TimeSheet(PAID, START).checkedIn(signUp(SignUpStatus.CHECKED_IN), null);

    @Test
    void aCorrectionKeepsTheRateThatWasFixedAtTheFinish() {
        SignUpDetails finished = new TimeSheet(PAID, END).finished(AT_WORK, null, 30, null);
        var raised = new TimeSheet(job("hourlyRate", new BigDecimal("99.00"), "currency", "EUR"), END);

        assertThat(finished.pay().amount()).isEqualTo("150.00");
        assertThat(raised.corrected(
                                finished,
                                new WorkedTimes.Correction(START.plusSeconds(3600), null, null, null, null, "Late"))
                        .pay()
                        .amount())
                .isEqualTo("130.00");
    }

    @ParameterizedTest
    @CsvSource({"PT4H, false", "PT4H1S, true"})
    void workLongAfterTheShiftIsFlagged(Duration overtime, boolean flagged) {
        assertThat(new TimeSheet(PAID, END.plus(overtime))
                        .finished(AT_WORK, END.plus(overtime), 0, null)
                        .pay()
                        .needsReview())
                .isEqualTo(flagged);
    }

    @Test
    void aSlipOfTheHandIsRefused() {
        var daysLater = new TimeSheet(PAID, END.plus(Duration.ofDays(2)));

        assertThatThrownBy(() -> daysLater.finished(AT_WORK, START.minusSeconds(1), 0, null))
                .hasMessageContaining("before the check-in");
        assertThatThrownBy(() -> daysLater.checkedIn(AT_WORK, START.minus(Duration.ofDays(2))))
                .hasMessageContaining("near the shift");
        assertRefused(() -> daysLater.corrected(
                        AT_WORK, new WorkedTimes.Correction(null, END, null, null, null, "Not finished")))
                .contains("does not allow");
    }

    @ParameterizedTest
    @CsvSource({"-PT1H, 420, false", "PT15M, 480, false", "PT3H, 480, true", "PT48H, 480, true"})
    void withoutATimeTheShiftEndsNowOrAtItsEndAndALateScanIsFlagged(
            Duration afterEnd, long minutes, boolean scanFlagged) {
        var sheet = new TimeSheet(PAID, END.plus(afterEnd));
        assertThat(sheet.finished(AT_WORK, null, 0, null).pay())
                .extracting(Pay::paidMinutes, Pay::needsReview)
                .containsExactly(minutes, false);
        assertThat(sheet.checkedOut(AT_WORK, 0).pay())
                .extracting(Pay::paidMinutes, Pay::needsReview)
                .containsExactly(minutes, scanFlagged);
    }

    @Test
    void onlyCorrectingTheFinishSettlesADoubtAboutIt() {
        var sheet = new TimeSheet(PAID, END.plus(Duration.ofHours(3)));
        SignUpDetails late = sheet.checkedOut(AT_WORK, 0);
        assertThat(sheet.corrected(
                                late, new WorkedTimes.Correction(START.plusSeconds(300), null, null, null, null, "In"))
                        .pay()
                        .needsReview())
                .isTrue();
        assertThat(sheet.corrected(
                                late, new WorkedTimes.Correction(null, END.plusSeconds(3600), null, null, null, "Out"))
                        .pay()
                        .needsReview())
                .isFalse();
    }

    @Test
    void aStandardBreakThatASlipHadCutComesBackWithTheCorrection() {
        JobDetails job = job("hourlyRate", new BigDecimal("24"), "currency", "CNY", "breakMinutes", 30);
        SignUpDetails slipped = new TimeSheet(job, START).finished(AT_WORK, null, null, null);

        assertThat(new TimeSheet(job, END)
                        .corrected(slipped, new WorkedTimes.Correction(null, END, null, null, null, "Out"))
                        .pay()
                        .amount())
                .isEqualTo("180.00");
    }

    @Test
    void scheduledPayThatACorrectionChangesBecauseTheJobWasMovedIsFlagged() {
        Function<Instant, TimeSheet> until = end -> new TimeSheet(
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
        SignUpDetails finished = until.apply(END).finished(AT_WORK, null, null, null);
        var rate = new WorkedTimes.Correction(null, null, null, BigDecimal.ONE, null, "Rate");

        assertThat(until.apply(END).corrected(finished, rate).pay().needsReview())
                .isFalse();
        assertThat(until.apply(END.plusSeconds(3600))
                        .corrected(finished, rate)
                        .pay()
                        .needsReview())
                .isTrue();
    }
}
