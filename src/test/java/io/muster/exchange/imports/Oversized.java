package io.muster.exchange.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.testing.Machine;
import java.io.ByteArrayOutputStream;
import java.time.LocalDate;
import java.util.Map;
import java.util.function.IntFunction;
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
        return Machine.unchecked(() -> {
            var bytes = new ByteArrayOutputStream();
            try (var book = new Workbook(bytes, "Test", "1.0")) {
                Worksheet sheet = book.newWorksheet("Rota");
                for (int row = 0; row <= rows; row++) {
                    String[] cells = (row == 0
                                    ? HEADER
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
