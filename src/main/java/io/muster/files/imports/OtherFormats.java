package io.muster.files.imports;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.collect.ImmutableMap;
import io.muster.platform.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.regex.Pattern;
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

    private static final Pattern FORM = Pattern.compile("(?i)--\\S+\r\ncontent-disposition: form-data");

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

    /** What {@code curl -F} sends. Its lines would pass for a table with a broken last row. */
    static void refuseAForm(byte[] bytes) {
        if (FORM.matcher(new String(bytes, 0, Math.min(bytes.length, 200), ISO_8859_1))
                .lookingAt()) {
            throw RowError.inFile("formData");
        }
    }

    static Refusal named(String kind) {
        return RowError.inFile("otherFormat", FileMessage.of("format." + kind));
    }
}
