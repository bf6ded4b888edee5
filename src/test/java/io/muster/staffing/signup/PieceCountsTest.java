package io.muster.staffing.signup;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.money.wages.Wages;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.signup.SignUpsChanged.Change;
import io.muster.testing.Examples;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PieceCountsTest {
    private static final JobDetails JOB = Examples.job("pieceRate", new BigDecimal("0.35"), "currency", "CNY");

    private final Map<Long, SignUpDetails> roster = new TreeMap<>();

    @ParameterizedTest
    @CsvSource({
        "650 6500, ''",
        "6500 650 650, 0",
        "650 650 6500, 2",
        "650 650 1950, ''",
        "650 650 1951, 2",
        "6500 650 650 6400 6600, ''"
    })
    void aCountOverThreeTimesTheMedianStandsOutWheneverItIsEntered(String counts, String flagged) {
        Stream.of(counts.split(" ")).map(Integer::valueOf).forEach(pieces -> count(roster.size(), pieces));

        assertThat(toReview()).isEqualTo(flagged);
    }

    @Test
    void anApprovalOutlastsOtherCountsAndNotItsOwnCorrection() {
        List.of(6500, 650, 650).forEach(pieces -> count(roster.size(), pieces));
        roster.compute(0L, (id, outlier) -> outlier.paid(outlier.pay().forReview(false)));

        count(3, 640);
        assertThat(toReview()).isEmpty();
        count(0, 6400);
        assertThat(toReview()).isEqualTo("0");
    }

    private void count(long id, int pieces) {
        Pay pay = Wages.earned(
                JOB.terms(), Examples.START, Examples.END, new Wages.Work(Examples.START, Examples.END, null, pieces));
        var after = new SignUpDetails(
                id,
                Examples.JOB,
                id,
                SignUpStatus.FINISHED,
                null,
                null,
                false,
                null,
                null,
                Instant.EPOCH,
                Examples.START,
                Examples.END,
                pay,
                null,
                null,
                null,
                null);
        PieceCounts.flag(List.of(new Change(roster.get(id), after, 1L)), List.copyOf(roster.values()))
                .forEach(change -> roster.put(change.after().id(), change.after()));
    }

    private String toReview() {
        return roster.values().stream()
                .filter(one -> one.pay().needsReview())
                .map(one -> String.valueOf(one.id()))
                .collect(Collectors.joining(" "));
    }
}
