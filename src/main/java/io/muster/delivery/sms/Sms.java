package io.muster.delivery.sms;

import com.google.common.base.CharMatcher;
import com.google.common.math.IntMath;
import io.muster.delivery.outbox.MessagePrecondition;
import io.muster.delivery.outbox.Urgency;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A short message. Twilio sends its text. Aliyun sends only approved templates, and takes its kind and parameters.
 *
 * @param to a number in E.164
 * @param until when it is of no more use, as a code or an offer is
 */
public record Sms(
        String to,
        MessagePrecondition topic,
        String text,
        Map<String, String> parameters,
        Urgency urgency,
        @Nullable Instant until) {
    /** The kind of a code that proves a number. Every other is that of a notice. */
    public static final String CODE = "code";

    public String kind() {
        return topic.template();
    }

    /** Roughly how many parts the network makes of it. */
    int segments() {
        return IntMath.divide(text.length(), CharMatcher.ascii().matchesAllOf(text) ? 153 : 67, RoundingMode.CEILING);
    }
}
