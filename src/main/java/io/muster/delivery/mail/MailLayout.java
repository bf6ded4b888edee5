package io.muster.delivery.mail;

import static com.google.common.html.HtmlEscapers.htmlEscaper;

import io.muster.platform.text.Language;
import java.net.URI;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A mail's parts, set out as plain text and as HTML. */
record MailLayout(
        Language language,
        String subject,
        String greeting,
        List<String> paragraphs,
        List<Link> links,
        String closing,
        List<Link> smallPrint,
        @Nullable Letterhead letterhead,
        URI site) {
    /** Muster makes the URL, so it holds nobody's text. */
    record Link(String label, String url) {}

    String text() {
        var text = new StringBuilder(greeting).append("\n\n");
        paragraphs.forEach(paragraph -> text.append(paragraph).append("\n\n"));
        links.forEach(link ->
                text.append(link.label()).append(":\n").append(link.url()).append("\n\n"));
        text.append(closing);
        smallPrint.forEach(
                link -> text.append("\n\n").append(link.label()).append(":\n").append(link.url()));
        return text.append("\n").toString();
    }

    String html() {
        var body = new StringBuilder();
        paragraphs.forEach(paragraph -> body.append("<p>%s</p>\n".formatted(escape(paragraph))));
        links.forEach(link -> body.append("""
                <p><a href="%s" style="display:inline-block;padding:12px 20px;background:%s;color:#fff;border-radius:6px;text-decoration:none">%s</a></p>
                """.formatted(link.url(), colour(), escape(link.label()))));
        return """
                <!DOCTYPE html>
                <html lang="%s">
                <head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>%s</title></head>
                <body style="margin:0;padding:24px;background:#f4f5f2;color:#1d2521;font:16px/1.5 system-ui,sans-serif">
                <div style="max-width:480px;margin:auto;padding:24px;background:#fff;border-radius:8px">
                %s<p>%s</p>
                %s<p style="color:#55615b;font-size:14px">%s</p>
                </div>
                </body>
                </html>
                """.formatted(
                language.tag(),
                escape(subject),
                head(),
                escape(greeting),
                body,
                escape(closing)
                        + smallPrint.stream()
                                .map(link -> "<br><a href=\"%s\">%s</a>".formatted(link.url(), escape(link.label())))
                                .collect(Collectors.joining()));
    }

    private String head() {
        if (letterhead == null) {
            return "";
        }
        String logo = letterhead.logoPath() == null
                ? ""
                : "<img src=\"%s\" alt=\"\" height=\"48\" style=\"display:block;margin-bottom:8px\">"
                        .formatted(site + letterhead.logoPath());
        return "<p style=\"color:%s;font-size:18px;font-weight:700\">%s%s</p>\n"
                .formatted(colour(), logo, escape(letterhead.name()));
    }

    private String colour() {
        return letterhead == null ? "#1f6248" : letterhead.colour();
    }

    private static String escape(String text) {
        return htmlEscaper().escape(text);
    }
}
