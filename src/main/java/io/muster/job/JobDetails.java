package io.muster.job;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A job as anyone may see it.
 *
 * @param date the day on which it starts, in its own zone
 * @param closesAt {@code startsAt}, unless a coordinator set another time
 */
public record JobDetails(
        long id,
        long organizationId,
        String title,
        @Nullable String location,
        @Nullable String description,
        Instant startsAt,
        Instant endsAt,
        String timeZone,
        LocalDate date,
        @Nullable Instant opensAt,
        Instant closesAt,
        JobStatus status,
        boolean autoAdmit,
        @Schema(implementation = String.class) @Nullable BigDecimal hourlyRate,
        @Nullable String currency,
        int capacity,
        int remaining) {}
