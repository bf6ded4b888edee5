package io.muster.web.site;

import io.muster.platform.sheet.Sheet;
import java.net.URI;
import java.util.Map;
import java.util.function.Supplier;

/** What a page of the site answers with. */
public sealed interface PageResponse {
    /** A file in {@code WEB-INF/views}, and the values that it reads. */
    record View(String name, Map<String, Object> values) implements PageResponse {
        /** A page that only says something: the texts {@code KEY.title} and {@code KEY.text}, and a link onward. */
        public static View message(String key, String link, String label) {
            return message(key, "", link, label);
        }

        /** {@code about} is the value in the text. */
        public static View message(String key, String about, String link, String label) {
            return new View("message", Map.of("key", key, "about", about, "link", link, "label", label));
        }
    }

    /** A view that is the same for many visitors.
     *
     * @param shown all that it is made from, besides the request's own fields and the layout; it must have a value's {@code equals}
     * @param own this visitor's texts for {@link PagePlaceholders#own}, by name
     */
    record Shared(Object shown, long unread, Map<String, String> own, Supplier<View> view) implements PageResponse {}

    record Redirect(String address) implements PageResponse {}

    /** On to another site, by a page that says so: after a form, the pages' policy lets a redirect lead only to this one. */
    record Away(URI address, String key, String name) implements PageResponse {}

    record Download(String name, String json) implements PageResponse {}

    /** A part of a page, and the same for everybody. A browser may keep one that is {@code lasting} for a day. */
    record Asset(String type, Supplier<byte[]> content, boolean lasting) implements PageResponse {}

    record Workbook(Sheet sheet) implements PageResponse {}
}
