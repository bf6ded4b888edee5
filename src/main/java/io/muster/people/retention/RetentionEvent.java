package io.muster.people.retention;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** What the higher rooms hear, and are asked. */
public sealed interface RetentionEvent {
    /** Why somebody is to be forgotten. */
    enum Reason {
        @JsonProperty("idle")
        IDLE,
        @JsonProperty("event-over")
        EVENT_OVER,
        @JsonProperty("closing")
        CLOSING
    }

    /** In the transaction. {@code farewellIds} is by account, for the current members among the {@code count}. */
    record Announced(long organizationId, Reason reason, Instant dueAt, int count, Map<Long, Long> farewellIds)
            implements RetentionEvent {}

    /** In the transaction. These members were told that they would be forgotten, and will not be. */
    record Withdrawn(long organizationId, List<Long> accountIds) implements RetentionEvent {}

    /** In the transaction. */
    record PayShortened(long organizationId, int months, Instant from) implements RetentionEvent {}

    /** Observers add those of the accounts whom the organization has yet to pay. Without {@code accountIds} it asks about everybody. */
    record Owed(long organizationId, @Nullable List<Long> accountIds, Set<Long> found) implements RetentionEvent {}

    /** Outside a transaction. Observers count the names whose pay is all from {@code before}, and unless it is a {@code preview} forget them. */
    record PayExpired(long organizationId, Instant before, boolean preview, AtomicInteger names)
            implements RetentionEvent {}

    /** In the transaction, for a room that has an account's id inside a text. The organization now knows the person only as {@code standInId}. */
    record Reassigned(long organizationId, long accountId, long standInId) implements RetentionEvent {
        /** As it stands in JSON, unless it is an object's last field. */
        public String before() {
            return "\"workerId\":" + accountId + ",";
        }

        public String after() {
            return "\"workerId\":" + standInId + ",";
        }
    }
}
