package io.muster.staffing.planning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.muster.staffing.job.JobDetails;
import io.muster.testing.Examples;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class GridTest {
    private static final LocalDate DAY = LocalDate.of(2031, 3, 4);

    @Test
    void spellingsOfOneLocationShareARowAndItsGapsAddUp() {
        Grid grid = Grid.byLocation(
                List.of(DAY),
                List.of(
                        Examples.job("location", "Café  Süd"),
                        Examples.job("location", "cafe sud", "capacity", 2),
                        Examples.job("capacity", 1)));
        assertThat(grid.rows())
                .extracting(Grid.GridRow::name, Grid.GridRow::open)
                .containsExactly(tuple("", 1), tuple("Café  Süd", 7));
        assertThat(grid.openOn(DAY)).isEqualTo(8);
    }

    @Test
    void aBallotLacksNobodyBeforeItsDraw() {
        assertThat(Examples.job("drawAt", Examples.START).open()).isZero();
    }

    @Test
    void theAxisRunsPastMidnightAndCutsAJobOfManyDays() {
        JobDetails night = Examples.job(
                "startsAt", Instant.parse("2031-03-04T22:30:00Z"), "endsAt", Instant.parse("2031-03-05T01:10:00Z"));
        Grid grid = Grid.byLocation(List.of(DAY), List.of(night));
        assertThat(grid.axis()).containsExactly(22, 23, 0, 1);
        assertThat(List.of(grid.firstQuarter(night), grid.quarters(night))).containsExactly(3, 10);
        assertThat(Grid.byLocation(List.of(DAY), List.of(Examples.job("endsAt", Examples.END.plus(Duration.ofDays(9)))))
                        .hours())
                .isEqualTo(28);
    }
}
