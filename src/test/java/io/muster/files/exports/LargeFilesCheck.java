package io.muster.files.exports;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Machine;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import io.muster.testing.OwnNodes;
import io.muster.testing.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.Test;

/** A large import and export in a 512 MB heap, and with {@code -Dlarge} ten times that. It prints its times, and asserts none. */
@OwnNodes
class LargeFilesCheck {
    private static final boolean LARGE = Boolean.getBoolean("large");

    @Test
    void aLargeRotaGoesInAndItsPayComesOut() throws IOException {
        Database database = MySql.require().database("large");
        try (Node node = new Node("large")
                .with(database.settings())
                .with("MUSTER_JAVA_OPTS", "-Xmx512m -XX:+ExitOnOutOfMemoryError " + (LARGE ? "" : Node.QUICK_START))
                .start()) {
            database.update(
                    "INSERT INTO account (id, email, email_key, name, administrator, created_at) WITH RECURSIVE n (i) AS (SELECT 1001 UNION ALL SELECT i + 1 FROM n WHERE i < 1500)"
                            + " SELECT i, CONCAT(i, '@example.org'), CONCAT(i, '@example.org'), CONCAT('Worker ', i), FALSE, NOW() FROM n");
            // MySQL's statistics trail a table that grows fast. This keeps them behind.
            database.update("ALTER TABLE sign_up STATS_AUTO_RECALC = 0");
            for (int jobs : LARGE ? List.of(5_000, 50_000) : List.of(5_000)) {
                Employer employer = Employer.on(node);
                String organization = "/organizations/" + employer.id();
                String file = IntStream.range(0, jobs)
                        .mapToObj(i -> "Shift " + i + ",Dock 4,"
                                + LocalDate.of(2031, 1, 1).plusDays(i % 365) + ",08:00,16:00,500,18.50,EUR")
                        .collect(Collectors.joining(
                                "\n", "title,location,date,start,end,capacity,hourly rate,currency\n", ""));

                Reply imported = timed(
                        "import of " + jobs,
                        () -> employer.coordinator().post(organization + "/job-imports?timeZone=Europe/Berlin", file));
                assertThat(imported.expect(201).number("created")).isEqualTo(jobs);

                // Every fiftieth job is worked by 500.
                database.update(
                        "INSERT INTO sign_up (job_id, job_starts_at, job_ends_at, worker_id, status, created_at, checked_in_at, finished_at, break_minutes, paid_minutes, hourly_rate, currency, amount)"
                                + " SELECT j.id, j.starts_at, j.ends_at, a.id, 'FINISHED', NOW(), j.starts_at, j.ends_at, 0, 480, 18.5, 'EUR', 148 FROM job j JOIN account a ON a.id > 1000 AND a.id <= 1500"
                                + " WHERE j.organization_id = ? AND j.id % 50 = 0 ORDER BY j.id, a.id",
                        employer.id());
                database.update(
                        "UPDATE job SET remaining = 0 WHERE organization_id = ? AND id % 50 = 0", employer.id());
                int rows = jobs * 10;

                long readBefore = signUpsRead(database);
                Reply csv = timed("CSV of " + rows, () -> employer.coordinator().get(organization + "/pay.csv"));
                assertThat(csv.body()
                                .lines()
                                .filter(line -> line.endsWith("148.00,no,no"))
                                .count())
                        .isEqualTo(rows);
                assertThat(signUpsRead(database) - readBefore)
                        .as("sign-ups that MySQL read for the export")
                        .isBetween((long) rows, 3L * rows);
                Reply xlsx =
                        timed("XLSX of " + rows, () -> employer.coordinator().get(organization + "/pay.xlsx"));
                assertThat(rowsIn(xlsx.response().body())).isEqualTo(rows + 1);
            }
            node.assertPlacesAddUp();
        }
    }

    private static long signUpsRead(Database database) {
        return database.number("SELECT count_fetch FROM performance_schema.table_io_waits_summary_by_table"
                + " WHERE object_schema = DATABASE() AND object_name = 'sign_up'");
    }

    private static Reply timed(String what, Supplier<Reply> request) {
        long start = System.nanoTime();
        Reply reply = request.get();
        System.out.printf("LargeFilesCheck: %s rows took %.1f s%n", what, (System.nanoTime() - start) / 1e9);
        return reply;
    }

    private static long rowsIn(byte[] workbook) throws IOException {
        Path file = Files.write(Machine.folder("large-export").resolve("pay.xlsx"), workbook);
        try (var book = new ReadableWorkbook(file.toFile());
                var rows = book.getFirstSheet().openStream()) {
            return rows.count();
        }
    }
}
