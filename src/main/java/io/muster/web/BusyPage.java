package io.muster.web;

import static com.google.common.html.HtmlEscapers.htmlEscaper;

import io.muster.platform.text.Language;
import io.muster.platform.text.Messages;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The page for a request that has missed its deadline, or meets a node that is stopping. It needs no database, no Faces and no request. */
public final class BusyPage {
    private static final Messages TEXTS = new Messages(PageTexts.class);

    private BusyPage() {}

    public static String in(Language language, String textKey) {
        UnaryOperator<String> text = key -> htmlEscaper().escape(TEXTS.text(language, key, Map.of()));
        return """
                <!DOCTYPE html>
                <html lang="%1$s">
                <head>
                  <meta charset="UTF-8">
                  <meta name="viewport" content="width=device-width, initial-scale=1">
                  <title>%2$s</title>
                  <link rel="stylesheet" href="/assets/muster.css">
                </head>
                <body>
                  <main><h1>%2$s</h1><p>%3$s</p><p><a class="button" href="/me">%4$s</a></p></main>
                </body>
                </html>
                """.formatted(
                        language.tag(), text.apply("trouble.503.title"), text.apply(textKey), text.apply("myShifts"));
    }
}
