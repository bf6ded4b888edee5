package io.muster.platform.text;

import io.muster.platform.Refusal;

/** The keys by which another system knows a job or a member. They are compared exactly. */
public final class ExternalIds {
    private ExternalIds() {}

    public static void check(String key) {
        if (key.length() > 200
                || !key.matches(Texts.LINE)
                || key.isEmpty()
                || !Texts.tidy(key).equals(key)) {
            throw Refusal.invalid("key", "must be one line of up to 200 characters, without spaces around it");
        }
    }
}
