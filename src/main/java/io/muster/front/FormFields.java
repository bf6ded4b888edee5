package io.muster.front;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.io.ByteSource;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.fileupload.FileItemIterator;
import org.apache.commons.fileupload.FileItemStream;
import org.apache.commons.fileupload.FileUpload;
import org.apache.commons.fileupload.FileUploadException;
import org.apache.commons.fileupload.InvalidFileNameException;
import org.apache.commons.fileupload.UploadContext;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a query and then of a form, in UTF-8. As on the servers, what cannot be decoded is left out, and so is
 * what lies past the most fields. A page then misses it as it would miss an empty field.
 */
record FormFields(ImmutableListMultimap<String, String> fields, List<Part> files) {
    private static final int MOST_FIELDS = 10_000;

    static FormFields of(@Nullable String query, String type, byte[] body) {
        var fields = ImmutableListMultimap.<String, String>builder();
        var files = new ArrayList<Part>();
        decode(requireNonNullElse(query, ""), fields);
        String lowerCase = type.toLowerCase(Locale.ROOT);
        if (lowerCase.startsWith("application/x-www-form-urlencoded")) {
            decode(new String(body, UTF_8), fields);
        } else if (lowerCase.startsWith("multipart/form-data")) {
            split(new Upload(type, ByteSource.wrap(body), body.length), fields, files);
        }
        return new FormFields(fields.build(), files);
    }

    private static void decode(String pairs, ImmutableListMultimap.Builder<String, String> fields) {
        Splitter.on('&')
                .omitEmptyStrings()
                .splitToStream(pairs)
                .limit(MOST_FIELDS)
                .forEach(pair -> {
                    String[] parts = pair.split("=", 2);
                    try {
                        fields.put(
                                URLDecoder.decode(parts[0], UTF_8),
                                parts.length == 1 ? "" : URLDecoder.decode(parts[1], UTF_8));
                    } catch (IllegalArgumentException malformed) {
                        // Left out.
                    }
                });
    }

    private static void split(Upload upload, ImmutableListMultimap.Builder<String, String> fields, List<Part> files) {
        try {
            var parser = new FileUpload();
            // A file's name may take three bytes for each character.
            parser.setPartHeaderSizeMax(4096);
            FileItemIterator items = parser.getItemIterator(upload);
            for (int count = 0; count < MOST_FIELDS && items.hasNext(); count++) {
                FileItemStream item = items.next();
                byte[] content = item.openStream().readAllBytes();
                if (item.isFormField()) {
                    fields.put(item.getFieldName(), new String(content, UTF_8));
                } else {
                    files.add(new UploadedFile(
                            item.getFieldName(),
                            item.getName(),
                            item.getContentType(),
                            ByteSource.wrap(content),
                            content.length));
                }
            }
        } catch (FileUploadException | IOException | InvalidFileNameException malformed) {
            // Left out, with all that follows.
        }
    }

    private record Upload(String type, ByteSource body, long contentLength) implements UploadContext {
        @Override
        public String getCharacterEncoding() {
            return UTF_8.name();
        }

        @Override
        public String getContentType() {
            return type;
        }

        @Deprecated
        @Override
        public int getContentLength() {
            return Math.toIntExact(contentLength);
        }

        @Override
        public InputStream getInputStream() throws IOException {
            return body.openStream();
        }
    }
}
