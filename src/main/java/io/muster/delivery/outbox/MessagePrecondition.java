package io.muster.delivery.outbox;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.http.Problem;
import jakarta.enterprise.event.Event;
import java.time.Duration;
import java.time.Instant;

/**
 * What a message rests on. It is fired outside a transaction before the message goes out late. Whoever wrote it renews that, or
 * throws {@link #outdated}.
 */
public record MessagePrecondition(String template, String about) {
    /** A message that goes within this time is news, whatever has happened since. */
    private static final Duration AT_ONCE = Duration.ofMinutes(1);

    private static final String SUPERFLUOUS = "superfluous";

    public Refusal outdated() {
        return Refusal.of(RefusalCode.OUTDATED);
    }

    /** For a message that was expected to be overtaken, so that nobody need hear of it. */
    public Refusal superfluous() {
        return outdated().with(SUPERFLUOUS, true);
    }

    public static boolean isLate(OutboxEntry entry, Instant now) {
        return entry.lastError() != null || entry.createdAt().isBefore(now.minus(AT_ONCE));
    }

    /** For a courier: a message that is outdated is never sent. */
    public void checkWith(Event<MessagePrecondition> writers) throws DeliveryFailure {
        try {
            writers.fire(this);
        } catch (Refusal refusal) {
            throw refusal.facts().containsKey(SUPERFLUOUS)
                    ? DeliveryFailure.superfluous()
                    : refusal.kind() == RefusalCode.Kind.CONFLICT
                            ? DeliveryFailure.permanent(Problem.detailOf(refusal))
                            : DeliveryFailure.temporary(Problem.detailOf(refusal));
        }
    }
}
