package io.muster.web;

import io.muster.platform.text.Language;
import io.muster.platform.text.Templates;
import java.util.Map;

/** The page for a request that has missed its deadline, or meets a node that is stopping. It needs no database, no Faces and no request. */
public final class BusyPage {
    private static final Templates TEXTS = new Templates(PageTexts.class);

    private BusyPage() {}

    public static String in(Language language, String textKey) {
        return TEXTS.file(
                "busy.html",
                Map.of(
                        "language",
                        language.tag(),
                        "title",
                        TEXTS.text(language, "trouble.503.title", Map.of()),
                        "text",
                        TEXTS.text(language, textKey, Map.of()),
                        "link",
                        TEXTS.text(language, "myShifts", Map.of())));
    }
}
