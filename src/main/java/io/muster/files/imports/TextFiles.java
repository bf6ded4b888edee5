package io.muster.files.imports;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.CharMatcher;
import io.muster.platform.Refusal;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.tika.config.ServiceLoader;
import org.apache.tika.detect.DefaultEncodingDetector;
import org.apache.tika.detect.EncodingDetector;
import org.apache.tika.detect.EncodingResult;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.HttpHeaders;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.parser.ParseContext;
import org.jspecify.annotations.Nullable;

/** Reads CSV and its relatives. The separator is the one under which a header appears. */
final class TextFiles {
    /** A byte order mark comes first, then the encoding that was named, then what the bytes suggest. */
    private static final EncodingDetector ENCODINGS =
            new DefaultEncodingDetector(new ServiceLoader(TextFiles.class.getClassLoader()));

    /** Tika looks at 16 KB, and a rota is mostly dates and numbers. They would crowd out, and outvote, its few accents. */
    private static final Pattern INSIDE_ASCII = Pattern.compile("(?<=[ -~\\s])[ -~\\s]+(?=[ -~\\s])");

    private TextFiles() {}

    static <T extends Table> FileContents<T> read(byte[] bytes, @Nullable String named, Supplier<T> kind) {
        if (named != null && !(named.matches("\\p{Alnum}[\\w:.+-]*") && Charset.isSupported(named))) {
            throw Refusal.invalid("encoding", "must name an encoding, such as windows-1252");
        }
        try {
            EncodingResult encoding = detect(bytes, named);
            String text = encoding.getDecodeAs()
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            boolean guessed = encoding.getResultType() == EncodingResult.ResultType.STATISTICAL
                    && !CharMatcher.ascii().matchesAllOf(text);
            T table = read(text, kind);
            if (!table.hasHeader()) {
                OtherFormats.refuse(bytes);
            }
            return new FileContents<>(
                    table,
                    Dates.EXCELS_DAY_ZERO,
                    guessed ? encoding.getDecodeAs().name() : null);
        } catch (IOException notThatEncoding) {
            OtherFormats.refuse(bytes);
            throw RowError.inFile("unreadableText");
        }
    }

    private static <T extends Table> T read(String whole, Supplier<T> kind) {
        // Excel does not show, or count, a first line that names the separator. Old programs end a file with Ctrl-Z.
        String text = whole.replaceFirst("^\uFEFF+", "")
                .replaceFirst("^\"?sep=.\"?\\R", "")
                .replaceFirst("\\x1A\\z", "");
        if (text.isBlank()) {
            throw RowError.inFile("emptyFile");
        }
        for (char separator : new char[] {',', ';', '\t', '|', '，'}) {
            T table = read(text, separator, kind.get());
            if (table.hasHeader()) {
                return table;
            }
        }
        return kind.get();
    }

    private static EncodingResult detect(byte[] bytes, @Nullable String named) throws IOException {
        var declared = new Metadata();
        declared.set(HttpHeaders.CONTENT_ENCODING, named);
        String telling = INSIDE_ASCII.matcher(new String(bytes, ISO_8859_1)).replaceAll("");
        try (TikaInputStream file = TikaInputStream.get(telling.getBytes(ISO_8859_1))) {
            return ENCODINGS.detect(file, declared, new ParseContext()).get(0);
        }
    }

    private static <T extends Table> T read(String text, char separator, T table) {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
        int number = 0;
        var rows = new ShortRows(text);
        try (CSVParser parser = CSVParser.parse(rows, format)) {
            for (CSVRecord record : parser) {
                rows.length = 0;
                number++;
                if (!table.add(
                        number,
                        record.stream()
                                .limit(Table.MOST_COLUMNS)
                                .map(value -> new Cell(value, false))
                                .toList())) {
                    break;
                }
            }
        } catch (IOException | UncheckedIOException unclosed) {
            if (table.hasHeader() && rows.length > ShortRows.LONGEST) {
                throw RowError.tooLarge("longRow");
            } else if (table.hasHeader()) {
                throw RowError.refusal(List.of(RowError.at(number + 1, null, "openQuote")));
            }
        }
        return table;
    }

    /** The parser makes a string of every cell of a row before it hands the row over, and a row may be ten million commas. */
    private static final class ShortRows extends StringReader {
        static final int LONGEST = 1 << 20;

        /** Of the current row, give or take the parser's buffer. */
        int length;

        ShortRows(String text) {
            super(text);
        }

        @Override
        public int read(char[] into, int from, int most) throws IOException {
            int count = super.read(into, from, most);
            length += Math.max(0, count);
            if (length > LONGEST) {
                throw new IOException("The row is too long");
            }
            return count;
        }
    }
}
