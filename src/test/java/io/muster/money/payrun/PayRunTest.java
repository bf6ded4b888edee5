package io.muster.money.payrun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.money.payrun.PayRunSummary.RunStatus;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PayRunTest {
    private static final LocalDate DAY = LocalDate.of(2031, 3, 10);
    private static final Instant NOW = Instant.parse("2031-03-11T09:00:00Z");

    @Test
    void aRunWithoutWorkersCanOnlyBePreviewed() {
        RunPlan inDebt = planOf("-5");

        assertThat(PayRun.preview(1, request(null, false), inDebt, 2, NOW).total())
                .isEqualTo("0.00");
        assertThatThrownBy(() -> PayRun.make(1, request(null, false), inDebt, 2, NOW))
                .hasMessage("NOTHING_TO_PAY");
    }

    @Test
    void itHasTheExpectedTotalHoweverThatIsWritten() {
        assertThat(PayRun.make(1, request(new BigDecimal("5"), false), planOf("5"), 2, NOW)
                        .summary())
                .isEqualTo(new PayRunSummary(
                        0,
                        1,
                        RunStatus.OPEN,
                        "EUR",
                        DAY,
                        DAY.plusDays(6),
                        new BigDecimal("5.00"),
                        false,
                        2,
                        NOW,
                        null,
                        null,
                        null,
                        List.of()));
        assertThatThrownBy(() -> PayRun.make(1, request(new BigDecimal("5.01"), false), planOf("5"), 2, NOW))
                .hasMessage("TOTAL_CHANGED [5.00]");
    }

    @ParameterizedTest
    @CsvSource({"PAID, VOID, RUN_PAID", "VOID, PAID, RUN_VOID"})
    void itIsClosedOnceAndForGood(RunStatus first, RunStatus other, String refusal) {
        PayRun run = open(false);

        assertThat(run.close(first, 3, NOW)).isTrue();
        assertThat(run.close(first, 4, NOW.plusSeconds(1))).isFalse();
        assertThatThrownBy(() -> run.close(other, 4, NOW)).hasMessage(refusal);
        assertThat(run.summary())
                .extracting(PayRunSummary::status, PayRunSummary::closedBy, PayRunSummary::closedAt)
                .containsExactly(first, 3L, NOW);
    }

    @Test
    void onlyALiveRunThatMusterPaysHasFiles() {
        PayRun paid = open(false);
        paid.close(RunStatus.PAID, 3, NOW);
        PayRun voided = open(false);
        voided.close(RunStatus.VOID, 3, NOW);

        assertThatCode(() -> open(false).summary().requireFiles()).doesNotThrowAnyException();
        assertThatCode(() -> paid.summary().requireFiles()).doesNotThrowAnyException();
        assertThatThrownBy(() -> voided.summary().requireFiles()).hasMessage("RUN_VOID");
        assertThatThrownBy(() -> open(true).summary().requireFiles()).hasMessage("PAID_ELSEWHERE");
    }

    private static PayRun open(boolean paidElsewhere) {
        return PayRun.make(1, request(null, paidElsewhere), planOf("5"), 2, NOW);
    }

    private static PayRuns.RunRequest request(@Nullable BigDecimal expectedTotal, boolean paidElsewhere) {
        return new PayRuns.RunRequest(DAY, DAY.plusDays(6), "EUR", expectedTotal, paidElsewhere);
    }

    private static RunPlan planOf(String amount) {
        var plan = new RunPlan("EUR", false);
        plan.add(RunPlanTest.adjustment(9, amount));
        return plan;
    }
}
