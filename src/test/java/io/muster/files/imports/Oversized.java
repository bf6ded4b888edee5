package io.muster.files.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.testing.Machine;
import java.io.ByteArrayOutputStream;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Small files that expand to much. */
public final class Oversized {
    private static final String HEADER = "title,date,start,end,capacity,description";

    private Oversized() {}

    /** Jobs with different titles, which share one description of this length. */
    public static byte[] sharingADescription(int rows, int length) {
        return jobs(rows, row -> "d".repeat(length));
    }

    public static byte[] jobs(int rows, IntFunction<String> description) {
        return workbook(HEADER, rows, description);
    }

    /** Each is just within one limit. Their long texts stand in a column that is not read. */
    public static List<byte[]> withinEachLimit() {
        String ignoring = HEADER.replace("description", "internal");
        return List.of(
                sharingADescription(1190, 9990),
                workbook(ignoring, 2450, row -> row + "夜" + "d".repeat(9990)),
                workbook(ignoring, 1, row -> "d".repeat(1_040_000)),
                padded(99),
                (ignoring + "\n" + ("Packing,2131-01-01,08:00,16:00,5," + "d".repeat(1_040_000) + "\n").repeat(10))
                        .getBytes(UTF_8));
    }

    /** One job, and a part that unpacks to so many megabytes. */
    public static byte[] padded(int megabytes) {
        return Machine.unchecked(() -> {
            var bytes = new ByteArrayOutputStream();
            try (var book = ZipFile.builder().setByteArray(jobs(1, row -> "")).get();
                    var copy = new ZipOutputStream(bytes)) {
                for (ZipArchiveEntry part : Collections.list(book.getEntries())) {
                    copy.putNextEntry(new ZipEntry(part.getName()));
                    book.getInputStream(part).transferTo(copy);
                }
                copy.putNextEntry(new ZipEntry("xl/padding.bin"));
                byte[] megabyte = "x".repeat(1 << 20).getBytes(UTF_8);
                for (int i = 0; i < megabytes; i++) {
                    copy.write(megabyte);
                }
            }
            return bytes.toByteArray();
        });
    }

    private static byte[] workbook(String header, int rows, IntFunction<String> description) {
        return Machine.unchecked(() -> {
            var bytes = new ByteArrayOutputStream();
            try (var book = new Workbook(bytes, "Test", "1.0")) {
                Worksheet sheet = book.newWorksheet("Rota");
                for (int row = 0; row <= rows; row++) {
                    String[] cells = (row == 0
                                    ? header
                                    : "Shift " + row + ","
                                            + LocalDate.of(2131, 1, 1).plusDays(row % 365) + ",08:00,16:00,5,"
                                            + description.apply(row))
                            .split(",", 6);
                    for (int column = 0; column < cells.length; column++) {
                        sheet.value(row, column, cells[column]);
                    }
                }
            }
            return bytes.toByteArray();
        });
    }

    /** By the words that each one's refusal must have. {@code scale} 1 is just past each limit. */
    public static Map<String, byte[]> pastEachLimit(int scale) {
        return Map.of(
                "12 million characters", sharingADescription(1250 * scale, 9990),
                "24 MB of different texts", jobs(2600 * Math.min(scale, 3), row -> row + "d".repeat(9990)),
                "a cell takes more than 1 MB", jobs(1, row -> "d".repeat(1_100_000 * scale)),
                "A row or a cell", (HEADER + "\n" + ",".repeat(1_100_000 * Math.min(scale, 9))).getBytes(UTF_8));
    }
}
