package io.muster.platform.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.platform.Refusal;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/**
 * A table to download. A cell is text, a number, a date, a local time, a {@link Word} or null.
 *
 * @param period follows the name in the file's name
 * @param rows hands each row to its argument
 */
public record Sheet(
        String name, String period, List<@Nullable Object> header, Consumer<Consumer<List<@Nullable Object>>> rows) {
    public static final String CSV = "text/csv;charset=utf-8";
    public static final String XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss");
    private static final int ROWS_ON_A_WORKSHEET = 1_000_000;

    /** Text that Excel would run as a formula, or turn into a number or a date. */
    private static final Pattern NOT_TAKEN_AS_TEXT =
            Pattern.compile("(?s)[=+\\-@＝＋－＠].*|[\\d.,/:% eE-]*\\d[\\d.,/:% eE-]*");

    /** One of Muster's own words in a cell, such as a state. Programs get it as it is, and people in their language. */
    public record Word(String text) {
        public static Word of(boolean flag) {
            return new Word(flag ? "yes" : "no");
        }

        @Override
        public String toString() {
            return text;
        }
    }

    /** A header that somebody has written themselves, and that is never translated. */
    public record Label(String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    /** For a file's name. */
    public static String periodOf(@Nullable LocalDate from, @Nullable LocalDate to) {
        if (from != null && to != null && to.isBefore(from)) {
            throw Refusal.invalid("to", "must not be before from");
        }
        return (from == null ? "" : "-from-" + from) + (to == null ? "" : "-to-" + to);
    }

    public String title() {
        return name + period;
    }

    public String fileName(String extension) {
        return title() + "." + extension;
    }

    public Sheet translated(UnaryOperator<String> columns, UnaryOperator<String> words) {
        return new Sheet(
                name,
                period,
                header.stream()
                        .<@Nullable Object>map(column -> column instanceof String own ? columns.apply(own) : column)
                        .toList(),
                receiver -> rows.accept(row -> receiver.accept(row.stream()
                        .<@Nullable Object>map(cell -> cell instanceof Word word ? words.apply(word.text()) : cell)
                        .toList())));
    }

    /** With {@code semicolons}, also decimal commas, as Excel expects where those are the custom. */
    public void writeCsv(OutputStream bytes, boolean semicolons) throws IOException {
        var text = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
        // Without the byte order mark, Excel reads the file in the system's old encoding.
        text.write('\uFEFF');
        var csv = new CSVPrinter(
                text,
                CSVFormat.RFC4180.builder().setDelimiter(semicolons ? ';' : ',').get());
        csv.printRecord(header.stream()
                .map(cell -> csvCell(String.valueOf(cell), semicolons))
                .toList());
        try {
            rows.accept(row -> write(() -> csv.printRecord(
                    row.stream().map(cell -> csvCell(cell, semicolons)).toList())));
        } catch (RuntimeException failure) {
            // The status line has been sent, so the file itself has to say it.
            csv.printRecord("INCOMPLETE: the export failed at this point. Download it again.");
            throw failure;
        } finally {
            csv.flush();
        }
    }

    /** A file that breaks off has no directory at its end, and does not open. */
    public void writeXlsx(OutputStream bytes) throws IOException {
        var book = new Workbook(bytes, "Muster", "1.0");
        book.setCompressionLevel(3);
        var cursor = new Object() {
            Worksheet sheet = newWorksheet(book, 1);
            int sheets = 1;
            int row;
        };
        rows.accept(cells -> write(() -> {
            if (cursor.row == ROWS_ON_A_WORKSHEET) {
                cursor.sheet.finish();
                cursor.sheet = newWorksheet(book, ++cursor.sheets);
                cursor.row = 0;
            }
            put(cursor.sheet, ++cursor.row, cells);
            if (cursor.row % 1000 == 0) {
                cursor.sheet.flush();
            }
        }));
        book.finish();
    }

    private Worksheet newWorksheet(Workbook book, int number) {
        Worksheet sheet = book.newWorksheet(number == 1 ? name : name + " " + number);
        IntStream.range(0, header.size()).forEach(column -> sheet.width(column, 20));
        sheet.freezePane(0, 1);
        put(sheet, 0, header);
        sheet.range(0, 0, 0, header.size() - 1).style().bold().set();
        return sheet;
    }

    private static void put(Worksheet sheet, int row, List<@Nullable Object> cells) {
        for (int column = 0; column < cells.size(); column++) {
            Object cell = cells.get(column);
            if (cell instanceof Number number) {
                sheet.value(row, column, number);
            } else if (cell instanceof LocalDateTime time) {
                sheet.value(row, column, time);
                sheet.style(row, column).format("yyyy-mm-dd hh:mm").set();
            } else if (cell != null) {
                // Inline, because shared strings are kept in memory until the end.
                sheet.inlineString(row, column, cell.toString());
            }
        }
    }

    private static String csvCell(@Nullable Object cell, boolean decimalComma) {
        if (cell instanceof String text) {
            // A tab makes it text, and unlike an apostrophe does not show.
            return NOT_TAKEN_AS_TEXT.matcher(text).matches() ? "\t" + text : text;
        } else if (cell instanceof BigDecimal number) {
            return number.toPlainString().replace('.', decimalComma ? ',' : '.');
        }
        return cell instanceof LocalDateTime time ? TIME.format(time) : Objects.toString(cell, "");
    }

    private interface Write {
        void run() throws IOException;
    }

    private static void write(Write write) {
        try {
            write.run();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
