package io.muster.platform.text;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The languages of mails and pages. Each has a file {@code texts_TAG.properties} beside every English one. */
public enum Language {
    @JsonProperty("en")
    ENGLISH("en"),
    @JsonProperty("zh-CN")
    CHINESE("zh-CN"),
    @JsonProperty("de")
    GERMAN("de");

    private final String tag;

    Language(String tag) {
        this.tag = tag;
    }

    public String tag() {
        return tag;
    }

    public Locale locale() {
        return Locale.forLanguageTag(tag);
    }

    /** The best for an {@code Accept-Language} header. */
    public static Language preferredIn(@Nullable String header) {
        try {
            return Locale.LanguageRange.parse(requireNonNullElse(header, "en")).stream()
                    .filter(range -> range.getWeight() > 0)
                    .flatMap(range -> Arrays.stream(values())
                            .filter(language ->
                                    (range.getRange() + "-").startsWith(language.tag.substring(0, 2) + "-")))
                    .findFirst()
                    .orElse(ENGLISH);
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            return ENGLISH;
        }
    }
}
