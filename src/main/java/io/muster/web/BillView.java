package io.muster.web;

import io.muster.money.billing.Bill;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bill for a page: all of its sums, and only its first lines. */
public record BillView(
        Bill bill,
        String issuer,
        List<Bill.JobSum> jobs,
        List<Bill.BillLine> lines,
        int moreLines,
        List<Bill.Unbilled> leftOut,
        @Nullable LocalDate unbilledSince) {
    private static final int MOST_LINES = 500;

    public static BillView of(Bill.BillDetails details, String issuer) {
        int shown = Math.min(MOST_LINES, details.lines().size());
        return new BillView(
                details.bill(),
                issuer,
                details.byJob(),
                List.copyOf(details.lines().subList(0, shown)),
                details.lines().size() - shown,
                details.leftOut(),
                details.unbilledSince());
    }
}
