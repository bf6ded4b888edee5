package io.muster.notification.feed;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.muster.money.payrun.PayRunSummary;
import io.muster.people.account.Profile;
import io.muster.staffing.allocation.handover.HandOverDetails;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.signup.SignUpDetails;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One event, as a webhook delivers it and as the feed lists it.
 *
 * @param id the same in both, and a delivery's {@code webhook-id}
 * @param type such as {@code sign-up.admitted}
 */
public record Change(String id, String type, Instant timestamp, long organizationId, ChangeData data) {
    /** Only the parts that the event is about are there. The feed adds {@code memberExternalId}, the key of its worker or member. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record ChangeData(
            @Nullable JobDetails job,
            @Nullable SignUpDetails signUp,
            @Nullable Profile worker,
            @Nullable MemberKey member,
            @Nullable HandOverDetails handOver,
            @Nullable PayRunSummary payRun,
            @Nullable AdjustmentKey adjustment,
            @Nullable String memberExternalId) {
        public static ChangeData of(Record... parts) {
            return new ChangeData(
                    among(parts, JobDetails.class),
                    among(parts, SignUpDetails.class),
                    among(parts, Profile.class),
                    among(parts, MemberKey.class),
                    among(parts, HandOverDetails.class),
                    among(parts, PayRunSummary.class),
                    among(parts, AdjustmentKey.class),
                    null);
        }

        private static <T> @Nullable T among(Record[] parts, Class<T> kind) {
            for (Record part : parts) {
                if (kind.isInstance(part)) {
                    return kind.cast(part);
                }
            }
            return null;
        }
    }

    /** Only the ids, so that nothing of an invited or a former member gets out. The API has the rest. */
    public record MemberKey(long organizationId, long accountId) {}

    /** Only the ids, because its label is about a person. */
    public record AdjustmentKey(long organizationId, long id) {}

    public Change with(ChangeData more) {
        return new Change(id, type, timestamp, organizationId, more);
    }
}
