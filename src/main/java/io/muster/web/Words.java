package io.muster.web;

import io.muster.platform.Refusal;
import io.muster.platform.text.Templates;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The texts of the pages, in the visitor's language. In a view, {@code t.key} is {@code of("key")}. */
@Named("t")
@RequestScoped
public class Words {
    private static final Templates TEXTS = new Templates(Words.class);

    /** A refusal for a person: a sentence for each field that it names, or else one for the whole form. */
    public record Complaint(String code, @Nullable String above, Map<String, String> beside) {}

    @Inject
    Visit visit;

    public String of(String key) {
        return text(key, Map.of());
    }

    public String of(String key, Object a) {
        return text(key, Map.of("a", a));
    }

    public String of(String key, Object a, Object b) {
        return text(key, Map.of("a", a, "b", b));
    }

    /** Takes the text {@code KEY.one} where there is one of the thing. */
    public String count(String key, long count) {
        return of(count == 1 && TEXTS.has(key + ".one") ? key + ".one" : key, count);
    }

    /** For a key that comes from outside. */
    public String orElse(String key, String otherwise) {
        return TEXTS.has(key) ? of(key) : otherwise;
    }

    /** The services speak English, which stands where there is no translation. */
    public Complaint explain(Refusal refusal) {
        var beside = new LinkedHashMap<String, String>();
        if (refusal.facts().get("errors") instanceof List<?> errors) {
            for (Object error : errors) {
                if (error instanceof Refusal.FieldError wrong) {
                    beside.put(
                            wrong.field(),
                            orElse("wrong." + wrong.field(), wrong.field() + " " + wrong.message() + "."));
                }
            }
        } else if (refusal.facts().get("field") instanceof String field) {
            beside.put(field, orElse("wrong." + field, refusal.detail()));
        }
        return new Complaint(
                refusal.code(),
                beside.isEmpty() ? orElse("refusal." + refusal.code(), refusal.detail()) : null,
                beside);
    }

    private String text(String key, Map<String, Object> values) {
        return TEXTS.text(visit.language(), key, values);
    }
}
