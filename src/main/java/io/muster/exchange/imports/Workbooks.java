package io.muster.exchange.imports;

import io.muster.platform.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
    private static final long MOST_UNPACKED = 100L << 20;
    private static final String SAVE_AS = " Save it as XLSX or CSV.";

    private Workbooks() {}

    static boolean isArchive(byte[] bytes) {
        if (bytes.length >= 8 && ReadableWorkbook.isOLE2Header(bytes)) {
            throw RowError.inFile("This is an old Excel file (.xls), or one with a password." + SAVE_AS);
        }
        return bytes.length >= 8 && ReadableWorkbook.isOOXMLZipHeader(bytes);
    }

    static Contents read(byte[] bytes, @Nullable String wanted) {
        try {
            checkArchive(bytes);
            try (var book = new ReadableWorkbook(new ByteArrayInputStream(bytes))) {
                var tables = new LinkedHashMap<String, Table>();
                for (Sheet sheet : book.getSheets()
                        .filter(sheet -> wanted == null
                                ? sheet.getVisibility() == SheetVisibility.VISIBLE
                                : sheet.getName().equals(wanted))
                        .toList()) {
                    Table table = read(sheet);
                    if (table.hasHeader()) {
                        tables.put(sheet.getName(), table);
                    }
                    if (tables.size() > 1) {
                        throw RowError.inFile(
                                "The sheets " + tables.keySet() + " both look like jobs. Name one with sheet.");
                    }
                }
                if (wanted != null && book.findSheet(wanted).isEmpty()) {
                    throw Refusal.invalid(
                            "sheet",
                            "must be one of "
                                    + book.getSheets().map(Sheet::getName).toList());
                }
                return new Contents(
                        tables.values().stream().findFirst().orElseGet(Table::new),
                        book.isDate1904() ? LocalDate.of(1904, 1, 1) : Dates.EXCELS_DAY_ZERO,
                        null);
            }
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException | RuntimeException damaged) {
            throw RowError.inFile("The file is a damaged workbook, or an archive of something else." + SAVE_AS);
        }
    }

    /** Counts the bytes as they unpack, because the sizes that an archive states can lie. */
    private static void checkArchive(byte[] bytes) throws IOException {
        try (ZipFile archive = ZipFile.builder().setByteArray(bytes).get()) {
            if (archive.getEntry("content.xml") != null) {
                throw RowError.inFile("This is an OpenDocument file." + SAVE_AS);
            }
            long unpacked = 0;
            byte[] buffer = new byte[1 << 16];
            for (ZipArchiveEntry entry : Collections.list(archive.getEntries())) {
                try (InputStream part = archive.getInputStream(entry)) {
                    for (int read = part.read(buffer); read >= 0; read = part.read(buffer)) {
                        unpacked += read;
                        if (unpacked > MOST_UNPACKED) {
                            throw RowError.tooLarge("The workbook unpacks to more than 100 MB.");
                        }
                    }
                }
            }
        }
    }

    private static Table read(Sheet sheet) throws IOException {
        var table = new Table();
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
                    }
                    return new Cell(cell.getText(), false);
                })
                .orElse(Cell.EMPTY);
    }
}
