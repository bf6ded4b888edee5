package io.muster.notification.webhook;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where some events go. No {@code events} means all those of jobs and sign-ups, and no {@code organizationId} those of every organization.
 *
 * @param gone its partner has answered 410, and gets nothing until it is resumed
 * @param pausedUntil its partner has asked to be left alone until then
 */
public record Webhook(
        long id,
        String environment,
        String service,
        String path,
        @Nullable String credential,
        @Nullable Long organizationId,
        List<String> events,
        boolean gone,
        @Nullable Instant pausedUntil) {
    boolean held() {
        return gone || pausedUntil != null;
    }

    boolean wants(String type, long ofOrganization) {
        return !gone
                && (events.isEmpty() ? type.startsWith("job.") || type.startsWith("sign-up.") : events.contains(type))
                && (organizationId == null || organizationId == ofOrganization);
    }
}
