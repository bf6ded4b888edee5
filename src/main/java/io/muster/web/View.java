package io.muster.web;

import io.muster.platform.Language;
import io.muster.platform.Refusal;
import io.muster.platform.Templates;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One page: its texts by key, and the fields of its form. A page without {@code action} has no form. */
record View(
        Language language,
        String key,
        Map<String, String> facts,
        @Nullable String action,
        Map<String, String> fields) {
    private static final Templates TEMPLATES = new Templates(View.class);
    private static final Set<String> WITH_FORGOT_LINK = Set.of("dead-link", "email-taken");

    static View message(Language language, String key, Map<String, String> facts) {
        return new View(language, key, facts, null, Map.of());
    }

    /** A refusal is shown beside the field that it names, or else above the form. */
    String html(String token, @Nullable Refusal refusal) {
        var page = new HashMap<String, Object>(Map.of(
                "language",
                language.tag(),
                "title",
                text(key + ".title"),
                "text",
                text(key + ".text"),
                "token",
                token));
        Stream.of("shift", "image").filter(facts::containsKey).forEach(fact -> page.put(fact, facts.get(fact)));
        Object wrong = refusal == null ? "" : refusal.facts().getOrDefault("field", "");
        if (refusal != null && !fields.containsKey(wrong.toString())) {
            page.put("error", text(refusal.status() == 429 ? "error.too-many" : "error.unavailable"));
        }
        if (action != null) {
            page.putAll(Map.of("action", action, "button", text(key + ".button")));
            page.put(
                    "fields",
                    new TreeMap<>(fields)
                            .entrySet().stream()
                                    .map(field -> input(
                                            field.getKey(),
                                            field.getValue(),
                                            field.getKey().equals(wrong)))
                                    .toList());
        }
        if (WITH_FORGOT_LINK.contains(key)) {
            page.put("forgot", text("link.forgot"));
        }
        return TEMPLATES.file("form.html", page);
    }

    private Map<String, String> input(String name, String value, boolean wrong) {
        boolean password = name.equals("password");
        // Not type=email, which refuses addresses with accents.
        return Map.of(
                "name",
                name,
                "label",
                text("label." + name),
                "type",
                password ? "password" : "text",
                "value",
                value,
                "autocomplete",
                password ? "new-password" : name,
                "wrong",
                wrong ? text("wrong." + name) : "");
    }

    private String text(String textKey) {
        return TEMPLATES.text(language, textKey, facts);
    }
}
