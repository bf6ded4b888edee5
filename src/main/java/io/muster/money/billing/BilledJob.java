package io.muster.money.billing;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** A job as billing sees it. {@code byHour} and the others say how it pays. */
public record BilledJob(
        long id,
        String title,
        @Nullable String location,
        LocalDate startDate,
        Instant endsAt,
        boolean cancelled,
        int needed,
        @Nullable Long teamId,
        @Nullable Long clientId,
        @Nullable String currency,
        @Nullable BigDecimal billingRate,
        @Nullable BigDecimal billingShiftRate,
        @Nullable BigDecimal billingPieceRate,
        boolean byHour,
        boolean byShift,
        boolean byPiece) {

    boolean priced() {
        return billingRate != null || billingShiftRate != null || billingPieceRate != null;
    }
}
