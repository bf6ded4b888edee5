package io.muster.notification.notice;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Maps;
import io.muster.platform.json.Json;
import io.muster.platform.text.Language;
import io.muster.platform.text.Messages;
import io.muster.platform.text.Texts;
import io.muster.staffing.eligibility.OverridableRule;
import io.muster.staffing.job.PayTerms;
import io.muster.staffing.job.PayText;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** One notice in one language. */
final class NoticeText {
    static final Messages TEXTS = new Messages(NoticeText.class);

    /** With the rest, a message to a roster then takes a few segments at most. The link leads to the whole. */
    private static final int LONGEST_IN_AN_SMS = 140;

    private static final List<String> SMS_PARAMETERS =
            List.of("organization", "title", "starts", "location", "deadline", "subject", "text");

    /** The word that holds the path which the notice leads to, if that is not the usual one. */
    static final String PAGE = "page";

    /** The word that holds a rule's facts, as JSON. */
    static final String OBJECTION = "objection";

    private final NoticeKind kind;
    private final NoticeFacts facts;
    private final Language language;
    private final Map<String, String> values;

    NoticeText(NoticeKind kind, NoticeFacts facts, Language language) {
        this.kind = kind;
        this.facts = facts;
        this.language = language;
        values = new HashMap<>(facts.words());
        Optional.ofNullable(values.remove(OBJECTION)).ifPresent(this::explain);
        NoticeFacts.Shift shift = facts.shift();
        if (shift != null) {
            values.putAll(factsOf(shift));
            values.put("shift", TEXTS.text(language, "shift", values));
            Optional.ofNullable(facts.deadline()).ifPresent(deadline -> values.put("deadline", time(deadline, shift)));
        }
        Optional.ofNullable(facts.others())
                .ifPresent(others -> values.put(
                        "others",
                        others.stream()
                                .map(other -> TEXTS.text(language, "shiftInShort", factsOf(other)))
                                .collect(Collectors.joining("\n"))));
        NoticeFacts.Shift before = facts.before();
        if (before != null && shift != null) {
            values.put("before", TEXTS.text(language, "shift", factsOf(before)) + termsOnlyOf(before, shift));
            values.merge("shift", termsOnlyOf(shift, before), String::concat);
        }
    }

    Map<String, String> values() {
        return values;
    }

    String subject() {
        return part("subject");
    }

    /** One paragraph to a line. */
    String text() {
        return body() + "\n" + part("closing");
    }

    /** Where a short form of it leads: somebody's own words can be read in full only among the notices. */
    String pageToRead() {
        return kind == NoticeKind.MESSAGE || kind == NoticeKind.MEMBER_MESSAGE ? "/notices" : page();
    }

    String body() {
        return part("body");
    }

    String page() {
        return values.getOrDefault(
                PAGE,
                facts.shift() == null ? kind.page() : "/jobs/" + facts.shift().jobId());
    }

    String sms(String url) {
        var all = new HashMap<>(smsLines());
        all.put("url", url);
        return TEXTS.text(language, TEXTS.has(kind.slug() + ".sms") ? kind.slug() + ".sms" : "sms", all);
    }

    /** For a provider's template, whose variables take only plain times and nothing empty. */
    Map<String, String> smsParameters() {
        var parameters = new HashMap<>(Maps.transformValues(smsLines(), line -> line.isEmpty() ? "-" : line));
        parameters.keySet().removeAll(List.of("starts", "deadline"));
        NoticeFacts.Shift shift = facts.shift();
        if (shift != null) {
            DateTimeFormatter plain =
                    DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm").withZone(ZoneId.of(shift.timeZone()));
            parameters.put("starts", plain.format(shift.startsAt()));
            Optional.ofNullable(facts.deadline())
                    .ifPresent(deadline -> parameters.put("deadline", plain.format(deadline)));
        }
        return parameters;
    }

    /** Each on one line, and short. */
    private Map<String, String> smsLines() {
        return Maps.toMap(SMS_PARAMETERS, name -> {
            String line = CharMatcher.whitespace()
                    .collapseFrom(name.equals("subject") ? subject() : values.getOrDefault(name, ""), ' ');
            return line.length() > LONGEST_IN_AN_SMS ? Texts.shorten(line, LONGEST_IN_AN_SMS) + "..." : line;
        });
    }

    private void explain(String objection) {
        var facts = new HashMap<String, Object>();
        Map<?, ?> stored = Json.read(objection, Map.class);
        stored.forEach((name, value) -> facts.put(String.valueOf(name), value));
        OverridableRule.named(String.valueOf(facts.get("rule"))).ifPresent(bar -> {
            values.put("why", bar.why(language, facts));
            values.put("remedy", bar.remedy(language, facts));
        });
    }

    private String part(String name) {
        return TEXTS.text(language, kind.slug() + "." + name, values);
    }

    private Map<String, String> factsOf(NoticeFacts.Shift shift) {
        return Map.of(
                "title",
                shift.title(),
                "starts",
                time(shift.startsAt(), shift),
                "ends",
                time(shift.endsAt(), shift),
                "zone",
                shift.timeZone().equals(facts.words().get(NoticeFacts.OWN_ZONE)) ? "" : shift.timeZone(),
                "location",
                requireNonNullElse(shift.location(), ""),
                "rate",
                requireNonNullElse(shift.rate(), ""),
                "shiftRate",
                requireNonNullElse(shift.shiftRate(), ""),
                "pieceRate",
                requireNonNullElse(shift.pieceRate(), ""));
    }

    /** The further terms of pay in which a shift differs from the other, each on a new line. */
    private String termsOnlyOf(NoticeFacts.Shift shift, NoticeFacts.Shift other) {
        List<String> others = termsOf(other);
        return termsOf(shift).stream()
                .filter(term -> !others.contains(term))
                .map(term -> "\n" + term)
                .collect(Collectors.joining());
    }

    private List<String> termsOf(NoticeFacts.Shift shift) {
        PayTerms terms = requireNonNullElse(shift.terms(), PayTerms.hourly(null, null));
        return List.of(
                term(
                        "allowances",
                        terms.allowances().stream()
                                .map(one -> one.label() + " " + one.amount().toPlainString() + " " + terms.currency())
                                .collect(Collectors.joining(", "))),
                term(
                        "overtime",
                        PayText.ofOvertime(terms.overtime())
                                .replace(": ", " h × ")
                                .replace("\n", ", ")),
                term("breakMinutes", Objects.toString(terms.breakMinutes(), "")),
                term("roundingMinutes", Objects.toString(terms.roundingMinutes(), "")),
                term("pieceUnit", requireNonNullElse(terms.pieceUnit(), "")),
                term(Texts.slug(terms.paidTime()), ""));
    }

    private String term(String name, String value) {
        return TEXTS.text(language, "term." + name, Map.of("value", value.isEmpty() ? "–" : value));
    }

    private String time(Instant instant, NoticeFacts.Shift shift) {
        return DateTimeFormatter.ofPattern(TEXTS.text(language, "time", Map.of()), language.locale())
                .format(instant.atZone(ZoneId.of(shift.timeZone())));
    }
}
