package io.muster.money.payrun;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;

/** The days whose shifts a run or a bill takes: its own, and those of the live ones before it. */
public final class Coverage {
    /** Where a day lies. */
    public enum Timing {
        DUE,
        /** Before the run, on a day that none covers. */
        EARLIER,
        LATER
    }

    /** Both days are included. */
    public record Period(LocalDate firstDay, LocalDate lastDay) {}

    private final RangeSet<LocalDate> days = TreeRangeSet.create();
    private final Period own;

    public Coverage(Period own, List<Period> live) {
        this.own = own;
        Stream.concat(Stream.of(own), live.stream())
                .forEach(period -> days.add(
                        Range.closedOpen(period.firstDay(), period.lastDay().plusDays(1))));
    }

    public Timing of(LocalDate day) {
        return days.contains(day) ? Timing.DUE : day.isBefore(own.firstDay()) ? Timing.EARLIER : Timing.LATER;
    }

    public LocalDate lastDay() {
        return days.span().upperEndpoint().minusDays(1);
    }

    /** From an earlier day until the day before the next one that is covered. */
    Period gapFrom(LocalDate day) {
        return new Period(
                day,
                requireNonNull(days.complement().rangeContaining(day))
                        .upperEndpoint()
                        .minusDays(1));
    }
}
