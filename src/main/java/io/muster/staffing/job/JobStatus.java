package io.muster.staffing.job;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Whether a job takes sign-ups. It follows from the clock, so no timer has to open or close anything. */
public enum JobStatus {
    SCHEDULED,
    OPEN,
    CLOSED,
    CANCELLED;

    public static JobStatus at(
            Instant now, @Nullable Instant opensAt, Instant closesAt, boolean closed, boolean cancelled) {
        if (cancelled) {
            return CANCELLED;
        } else if (closed || !now.isBefore(closesAt)) {
            return CLOSED;
        }
        return opensAt != null && now.isBefore(opensAt) ? SCHEDULED : OPEN;
    }
}
