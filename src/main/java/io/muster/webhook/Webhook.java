package io.muster.webhook;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where some events go. No {@code events} means all of them, and no {@code organizationId} those of every organization. */
public record Webhook(
        long id,
        String environment,
        String service,
        String path,
        @Nullable String credential,
        @Nullable Long organizationId,
        List<String> events) {
    boolean wants(String type, long ofOrganization) {
        return (events.isEmpty() || events.contains(type))
                && (organizationId == null || organizationId == ofOrganization);
    }
}
