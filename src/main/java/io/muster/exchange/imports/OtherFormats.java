package io.muster.exchange.imports;

import com.google.common.collect.ImmutableMap;
import io.muster.platform.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.mime.MimeTypes;
import org.apache.tika.parser.ParseContext;

/** Names the files that people take for a table, or that a spreadsheet also saves. */
final class OtherFormats {
    /** The key of a text, by a part of the media type. */
    private static final Map<String, String> KINDS = ImmutableMap.of(
            "calendar",
            "calendar",
            "pdf",
            "pdf",
            "image/",
            "picture",
            "html",
            "webPage",
            "xml",
            "xml",
            "spreadsheetml",
            "xml",
            "rtf",
            "document",
            "vcard",
            "contacts",
            "multipart/",
            "webPage");

    private OtherFormats() {}

    /** Returns if the file is none of them. */
    static void refuse(byte[] bytes) {
        String type;
        try (TikaInputStream file = TikaInputStream.get(bytes)) {
            type = MimeTypes.getDefaultMimeTypes()
                    .detect(file, new Metadata(), new ParseContext())
                    .toString();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        KINDS.forEach((part, kind) -> {
            if (type.contains(part)) {
                throw named(kind);
            }
        });
    }

    static Refusal named(String kind) {
        return RowError.inFile("otherFormat", Wording.of("format." + kind));
    }
}
