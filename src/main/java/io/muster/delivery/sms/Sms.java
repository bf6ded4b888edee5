package io.muster.delivery.sms;

import io.muster.delivery.outbox.MessagePrecondition;
import io.muster.delivery.outbox.Urgency;
import java.util.Map;

/**
 * A short message. Twilio sends its text. Aliyun sends only approved templates, and takes its kind and parameters.
 *
 * @param to a number in E.164
 */
public record Sms(String to, MessagePrecondition topic, String text, Map<String, String> parameters, Urgency urgency) {
    /** The kind of a code that proves a number. Every other is that of a notice. */
    public static final String CODE = "code";

    public String kind() {
        return topic.template();
    }
}
