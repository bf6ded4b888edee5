package io.muster.files.imports;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads CSV and its relatives. The separator is the one under which a header appears. */
final class TextFiles {
    private TextFiles() {}

    static <T extends Table> FileContents<T> read(byte[] bytes, ImportOptions options, Supplier<T> kind) {
        Decoded file = Decoded.of(bytes, options).orElseThrow(() -> {
            OtherFormats.refuse(bytes);
            return RowError.inFile("unreadableText");
        });
        T table = read(file.text(), kind);
        if (!table.hasHeader()) {
            OtherFormats.refuse(bytes);
        }
        return new FileContents<>(table, Dates.EXCELS_DAY_ZERO, file.readings());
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
