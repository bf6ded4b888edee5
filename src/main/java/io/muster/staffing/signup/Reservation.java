package io.muster.staffing.signup;

import java.util.UUID;

/** Places taken from a job and not yet turned into sign-ups. */
public record Reservation(String id, long jobId, int places) {
    /** The id is chosen before the insert, so a reserve whose outcome is unknown can still be compensated. */
    public static Reservation of(long jobId, int places) {
        return new Reservation(UUID.randomUUID().toString(), jobId, places);
    }
}
