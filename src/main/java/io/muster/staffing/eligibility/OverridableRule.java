package io.muster.staffing.eligibility;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.text.Hours;
import io.muster.platform.text.Language;
import io.muster.platform.text.Messages;
import io.muster.platform.text.Texts;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The rules that a coordinator can override, by the names that a {@code not-eligible} refusal gives them. */
public enum OverridableRule {
    MEMBERS,
    BLOCKED,
    NO_SHOWS,
    QUALIFICATION,
    AGE,
    MINOR,
    QUESTIONS,
    REST,
    DAILY_HOURS,
    WEEKLY_HOURS,
    YEARLY_DAYS,
    MONTHLY_PAY,
    CLIENT;

    private static final Messages TEXTS = new Messages(OverridableRule.class);

    public String slug() {
        return Texts.slug(this);
    }

    /** Empty for any other refusal. */
    public static Optional<OverridableRule> of(Refusal refusal) {
        return refusal.is(RefusalCode.NOT_ELIGIBLE)
                ? named(String.valueOf(refusal.facts().get("rule")))
                : Optional.empty();
    }

    public static Optional<OverridableRule> named(String slug) {
        return Stream.of(values()).filter(bar -> bar.slug().equals(slug)).findAny();
    }

    /** Door staff are told that a rule stands in the way, and not which. */
    public static Refusal forTheDoor(Refusal refusal) {
        return refusal.is(RefusalCode.NOT_ELIGIBLE) ? Refusal.of(RefusalCode.BARRED_AT_THE_DOOR) : refusal;
    }

    /** What stands in the way, from a refusal's facts, in words that suit both the worker and a coordinator. */
    public String why(Language language, Map<String, ?> facts) {
        return text(language, slug(), facts);
    }

    /** What would change that, for the worker. */
    public String remedy(Language language, Map<String, ?> facts) {
        return text(language, slug() + ".remedy", facts);
    }

    boolean isAboutHours() {
        return this == REST || this == DAILY_HOURS || this == WEEKLY_HOURS;
    }

    Optional<Refusal> objection(Map<String, ?> facts) {
        Refusal refusal = Refusal.of(RefusalCode.NOT_ELIGIBLE, why(Language.ENGLISH, facts))
                .with("rule", slug());
        for (Map.Entry<String, ?> fact : new TreeMap<>(facts).entrySet()) {
            refusal = refusal.with(fact.getKey(), fact.getValue());
        }
        return Optional.of(refusal);
    }

    /** A fact in minutes is also there in hours. */
    private static String text(Language language, String key, Map<String, ?> facts) {
        var values = new HashMap<String, Object>(facts);
        facts.forEach((name, value) -> {
            if (name.endsWith("Minutes")) {
                values.put(name.replace("Minutes", "Hours"), Hours.of(Long.parseLong(value.toString())));
            }
        });
        return TEXTS.text(language, key, values);
    }
}
