package io.muster.staffing.history;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One change.
 *
 * @param signUpId null for a change to the job itself
 * @param actorId null for what Muster did by itself, such as making an offer
 */
public record HistoryEntry(
        long id,
        long jobId,
        @Nullable Long signUpId,
        @Nullable Long actorId,
        String action,
        Map<String, FieldChange> changes,
        @Nullable String reason,
        Instant at) {
    /** A field's JSON value before and after. */
    public record FieldChange(
            @Nullable Object from, @Nullable Object to) {}
}
