package io.muster.delivery.mail;

import static com.google.common.html.HtmlEscapers.htmlEscaper;

import io.muster.platform.text.Language;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A mail's parts, set out as plain text and as HTML. */
record MailLayout(
        Language language,
        String subject,
        String greeting,
        List<String> paragraphs,
        List<Link> links,
        String closing,
        @Nullable Link stop) {
    /** Muster makes the URL, so it holds nobody's text. */
    record Link(String label, String url) {}

    String text() {
        var text = new StringBuilder(greeting).append("\n\n");
        paragraphs.forEach(paragraph -> text.append(paragraph).append("\n\n"));
        links.forEach(link ->
                text.append(link.label()).append(":\n").append(link.url()).append("\n\n"));
        return text.append(closing)
                .append(stop == null ? "" : "\n\n" + stop.label() + ":\n" + stop.url())
                .append("\n")
                .toString();
    }

    String html() {
        var body = new StringBuilder();
        paragraphs.forEach(paragraph -> body.append("<p>%s</p>\n".formatted(escape(paragraph))));
        links.forEach(link -> body.append("""
                <p><a href="%s" style="display:inline-block;padding:12px 20px;background:#1f6248;color:#fff;border-radius:6px;text-decoration:none">%s</a></p>
                """.formatted(link.url(), escape(link.label()))));
        return """
                <!DOCTYPE html>
                <html lang="%s">
                <head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>%s</title></head>
                <body style="margin:0;padding:24px;background:#f4f5f2;color:#1d2521;font:16px/1.5 system-ui,sans-serif">
                <div style="max-width:480px;margin:auto;padding:24px;background:#fff;border-radius:8px">
                <p>%s</p>
                %s<p style="color:#55615b;font-size:14px">%s</p>
                </div>
                </body>
                </html>
                """.formatted(
                        language.tag(),
                        escape(subject),
                        escape(greeting),
                        body,
                        escape(closing)
                                + (stop == null
                                        ? ""
                                        : "<br><a href=\"%s\">%s</a>".formatted(stop.url(), escape(stop.label()))));
    }

    private static String escape(String text) {
        return htmlEscaper().escape(text);
    }
}
