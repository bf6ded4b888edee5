package io.muster.files.imports;

import static java.util.Objects.requireNonNullElse;

import io.muster.platform.Refusal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Reads XLSX. A formula counts as the value that was saved with it. */
final class Workbooks {

    /** The part that gives another format away. */
    private static final Map<String, String> OTHER_ARCHIVES = Map.of(
            "content.xml",
            "openDocument",
            "xl/workbook.bin",
            "xlsb",
            "Index/Document.iwa",
            "numbers",
            "word/document.xml",
            "document");

    /** Parts that hold no cells, and can be large. */
    private static final Pattern UNREAD =
            Pattern.compile("customXml/|xl/(media|drawings|pivotCache|externalLinks|embeddings)/");

    /** How a workbook writes a character that XML cannot hold, such as a carriage return. */
    private static final Pattern ESCAPED = Pattern.compile("_x(\\p{XDigit}{4})_");

    private Workbooks() {}

    static boolean isArchive(byte[] bytes) {
        if (bytes.length >= 8 && ReadableWorkbook.isOLE2Header(bytes)) {
            throw OtherFormats.named("xls");
        }
        return bytes.length >= 8 && ReadableWorkbook.isOOXMLZipHeader(bytes);
    }

    static <T extends Table> FileContents<T> read(byte[] bytes, @Nullable String wanted, Supplier<T> kind) {
        try (var book = new ReadableWorkbook(new ByteArrayInputStream(repacked(bytes)))) {
            var tables = new LinkedHashMap<String, T>();
            for (Sheet sheet : book.getSheets()
                    .filter(sheet -> wanted == null
                            ? sheet.getVisibility() == SheetVisibility.VISIBLE
                            : sheet.getName().equals(wanted))
                    .toList()) {
                T table = read(sheet, kind.get());
                if (table.hasHeader()) {
                    tables.put(sheet.getName(), table);
                }
                if (tables.size() > 1) {
                    throw RowError.inFile("twoSheets", String.join(", ", tables.keySet()));
                }
            }
            if (wanted != null && book.findSheet(wanted).isEmpty()) {
                throw Refusal.invalid(
                        "sheet",
                        "must be one of " + book.getSheets().map(Sheet::getName).toList());
            }
            return new FileContents<>(
                    tables.values().stream().findFirst().orElseGet(kind),
                    book.isDate1904() ? LocalDate.of(1904, 1, 1) : Dates.EXCELS_DAY_ZERO,
                    List.of());
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException | RuntimeException damaged) {
            throw OtherFormats.named("damaged");
        }
    }

    /** The same archive, within the limits and with cells that the reader can take. */
    private static byte[] repacked(byte[] bytes) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (ZipFile archive = ZipFile.builder().setByteArray(bytes).get();
                var copy = new ZipOutputStream(packed)) {
            OTHER_ARCHIVES.forEach((part, kind) -> {
                if (archive.getEntry(part) != null) {
                    throw OtherFormats.named(kind);
                }
            });
            copy.setLevel(Deflater.BEST_SPEED);
            var sizes = new WorkbookSizes();
            byte[] buffer = new byte[1 << 16];
            for (ZipArchiveEntry entry : Collections.list(archive.getEntries())) {
                if (UNREAD.matcher(entry.getName()).lookingAt()) {
                    continue;
                }
                copy.putNextEntry(new ZipEntry(entry.getName()));
                sizes.beginPart(entry.getName());
                var dates = new DateCells();
                try (InputStream part = archive.getInputStream(entry)) {
                    for (int read = part.read(buffer); read >= 0; read = part.read(buffer)) {
                        sizes.count(buffer, read);
                        dates.retype(buffer, read);
                        copy.write(buffer, 0, read);
                    }
                }
            }
        }
        return packed.toByteArray();
    }

    private static <T extends Table> T read(Sheet sheet, T table) throws IOException {
        try (Stream<Row> rows = sheet.openStream()) {
            for (Iterator<Row> next = rows.iterator(); next.hasNext(); ) {
                Row row = next.next();
                // Cells to the right of the header are remarks here, not a sign of a stray separator.
                int width = Math.min(row.getCellCount(), table.hasHeader() ? table.width() : Table.MOST_COLUMNS);
                if (!table.add(
                        row.getRowNum(),
                        IntStream.range(0, width)
                                .mapToObj(column -> cell(row, column))
                                .toList())) {
                    break;
                }
            }
        }
        return table;
    }

    private static Cell cell(Row row, int column) {
        return row.getOptionalCell(column)
                .map(cell -> {
                    if (cell.getValue() instanceof BigDecimal number && Math.abs(number.scale()) < 400) {
                        // Excel writes 18.35 as 18.350000000000001.
                        return new Cell(
                                number.round(new MathContext(15))
                                        .stripTrailingZeros()
                                        .toPlainString(),
                                true);
                    } else if (cell.getType() == CellType.FORMULA && cell.getRawValue() == null) {
                        return new Cell("=" + cell.getFormula(), false);
                    } else if (cell.getType() == CellType.ERROR
                            || (cell.getType() == CellType.FORMULA && cell.getValue() == null)) {
                        // A date's zone counts for nothing, as in Excel.
                        return new Cell(
                                requireNonNullElse(cell.getRawValue(), "").replaceFirst("Z$", ""), false);
                    }
                    return new Cell(
                            ESCAPED.matcher(cell.getText())
                                    .replaceAll(code -> Matcher.quoteReplacement(
                                            Character.toString(Integer.parseInt(code.group(1), 16)))),
                            false);
                })
                .orElse(Cell.EMPTY);
    }
}
