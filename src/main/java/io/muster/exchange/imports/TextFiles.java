package io.muster.exchange.imports;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Reads CSV and its relatives. The separator is the one under which a header appears. */
final class TextFiles {
    private TextFiles() {}

    static Table read(byte[] bytes, @Nullable String encoding) {
        // Excel does not show, or count, a first line that names the separator. Old programs end a file with Ctrl-Z.
        String text = Encodings.decode(bytes, encoding)
                .replaceFirst("^\"?sep=.\"?\\R", "")
                .replaceFirst("\\x1A\\z", "");
        if (text.isBlank()) {
            throw RowError.inFile("The file is empty.");
        }
        for (char separator : new char[] {',', ';', '\t', '|', '，'}) {
            Table table = read(text, separator);
            if (table.hasHeader()) {
                return table;
            }
        }
        return new Table();
    }

    private static Table read(String text, char separator) {
        var table = new Table();
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
        int number = 0;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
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
            if (table.hasHeader()) {
                throw RowError.refusal(
                        List.of(new RowError(number + 1, null, "A double quote is opened and never closed.")));
            }
        }
        return table;
    }
}
