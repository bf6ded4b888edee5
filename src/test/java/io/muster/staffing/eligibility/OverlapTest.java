package io.muster.staffing.eligibility;

import static io.muster.testing.Examples.END;
import static io.muster.testing.Examples.JOB;
import static io.muster.testing.Examples.START;
import static io.muster.testing.Examples.WORKER;
import static io.muster.testing.Examples.job;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.platform.Refusal;
import io.muster.platform.http.Problem;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OverlapTest {
    @ParameterizedTest
    @CsvSource({"-4, 0, false", "8, 12, false", "-4, 1, true", "7, 12, true", "2, 3, true", "-1, 9, true", "0, 8, true"
    })
    void shiftsMayTouchButNotShareAMoment(int fromHour, int toHour, boolean overlaps) {
        var other = new Bookings.Booking(
                5, 2, 1, true, START.plus(Duration.ofHours(fromHour)), START.plus(Duration.ofHours(toHour)), Set.of());

        assertThat(objection(WORKER, other).isPresent()).isEqualTo(overlaps);
    }

    @Test
    void onlyTheWorkersOwnPlaceOnAnotherJobCounts() {
        assertThat(objection(WORKER, new Bookings.Booking(5, 2, 1, false, START, END, Set.of())))
                .isEmpty();
        assertThat(objection(WORKER, new Bookings.Booking(5, JOB, 1, true, START, END, Set.of())))
                .isEmpty();
        assertThat(objection(WORKER + 1, new Bookings.Booking(5, 2, 1, true, START, END, Set.of())))
                .isEmpty();
    }

    @Test
    void theRefusalNamesTheFirstOfTheOtherJobs() {
        Refusal refusal = objection(
                        WORKER,
                        new Bookings.Booking(5, 9, 1, true, START, END, Set.of()),
                        new Bookings.Booking(6, 3, 1, true, START, END, Set.of()))
                .orElseThrow();

        assertThat(refusal.code().slug()).isEqualTo("overlap");
        assertThat(refusal.facts()).containsEntry("overlappingJobId", 3L);
    }

    @Test
    void anEmployerIsToldOnlyOfTheirOwnJobs() {
        var foreign = new Bookings.Booking(5, 3, 2, true, START, END, Set.of());
        var own = new Bookings.Booking(6, 9, 1, true, START, END, Set.of());
        Function<List<Bookings.Booking>, Refusal> told = bookings -> new Overlap()
                .objectionForEmployer(job(), WORKER, Facts.of(new Bookings(Map.of(WORKER, bookings))))
                .orElseThrow();
        assertThat(told.apply(List.of(foreign)).facts()).isEmpty();
        assertThat(Problem.detailOf(told.apply(List.of(foreign)))).doesNotContain("3");
        assertThat(told.apply(List.of(foreign, own)).facts()).containsEntry("overlappingJobId", 9L);
    }

    private static Optional<Refusal> objection(long booked, Bookings.Booking... bookings) {
        return new Overlap().objection(job(), WORKER, Facts.of(new Bookings(Map.of(booked, List.of(bookings)))));
    }
}
