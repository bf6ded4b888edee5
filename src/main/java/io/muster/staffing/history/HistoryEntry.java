package io.muster.staffing.history;

import com.google.common.collect.Maps;
import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.platform.Unit;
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

    /** Without the money that the caller's role does not show. */
    public HistoryEntry seenBy(Caller caller, Unit unit) {
        return new HistoryEntry(
                id,
                jobId,
                signUpId,
                actorId,
                action,
                Maps.filterKeys(changes, field -> switch (field) {
                    case "pay" -> caller.may(Right.WAGES, unit);
                    case "billingRate", "billingShiftRate", "billingPieceRate" -> caller.may(Right.MONEY, unit);
                    default -> true;
                }),
                reason,
                at);
    }
}
