package io.muster.web;

import io.muster.platform.text.Language;
import io.muster.platform.text.Templates;
import java.util.Map;

/** The page for a request that has missed its deadline. It needs no database, no Faces and no request. */
public final class LatePage {
    private static final Templates TEXTS = new Templates(Words.class);

    private LatePage() {}

    public static String in(Language language) {
        return TEXTS.file(
                "late.html",
                Map.of(
                        "language",
                        language.tag(),
                        "title",
                        TEXTS.text(language, "trouble.503.title", Map.of()),
                        "text",
                        TEXTS.text(language, "refusal.unavailable", Map.of()),
                        "link",
                        TEXTS.text(language, "myShifts", Map.of())));
    }
}
