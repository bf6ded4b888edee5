package io.muster.files.exports;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Client;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.junit.jupiter.api.Test;

class ExportsIT extends OverHttp {
    private static final List<String> NAMES = List.of("张伟", "Müller", "=1+1", "007", "Smith, \"Jo\"");

    @Test
    void namesStayAsTheyWereTyped() throws IOException {
        long job = employer.job(9);
        NAMES.forEach(name -> named(name).signUp(job).expect(201));

        Reply csv = coordinator.get("/jobs/" + job + "/roster.csv").expect(200);
        assertThat(csv.header("Content-Disposition")).contains("roster-" + job + ".csv");
        assertThat(csv.body()).startsWith("\uFEFFSign-up id,");
        assertThat(CSVParser.parse(csv.body(), CSVFormat.RFC4180).stream()
                        .skip(1)
                        .map(row -> row.get(2)))
                .containsExactly("张伟", "Müller", "\t=1+1", "\t007", "Smith, \"Jo\"");

        List<Row> rows = rowsOf(coordinator.get("/jobs/" + job + "/roster.xlsx"));
        assertThat(rows.stream().skip(1).map(row -> row.getCell(2)))
                .allMatch(cell -> cell.getType() == CellType.STRING)
                .extracting(cell -> cell.getText())
                .isEqualTo(NAMES);
    }

    @Test
    void payCoversTheDaysAskedForInEachJobsZone() throws IOException {
        Client worker = named("Müller");
        for (String day : List.of("2020-05-31", "2020-06-01", "2020-06-02", "2020-06-03")) {
            long job = employer.job(
                    2,
                    "startsAt",
                    day + "T00:00:00+02:00",
                    "endsAt",
                    day + "T01:30:00+02:00",
                    "autoAdmit",
                    true,
                    "hourlyRate",
                    "18.5",
                    "currency",
                    "EUR");
            coordinator
                    .move(employer.walkIn(job, employer.worker().accountId()), "no-show")
                    .expect(200);
            String signUp = "/sign-ups/" + employer.walkIn(job, worker.accountId());
            coordinator
                    .post(signUp + "/check-in", Map.of("at", day + "T00:00:00+02:00"))
                    .expect(200);
            coordinator
                    .post(signUp + "/finish", Map.of("at", day + "T01:30:00+02:00"))
                    .expect(200);
        }
        String pay = "/organizations/" + employer.id() + "/pay.";
        String days = "?from=2020-06-01&to=2020-06-02";

        assertThat(coordinator
                        .get(pay + "csv" + days + "&separator=semicolon")
                        .body()
                        .lines()
                        .skip(1))
                .satisfiesExactly(
                        first -> assertThat(first)
                                .contains(";2020-06-01 00:00:00;", ";Müller;")
                                .endsWith(";0;90;18,50;EUR;27,75;no;no;;;"),
                        second -> assertThat(second).contains(";2020-06-02 00:00:00;"));
        List<Row> rows = rowsOf(coordinator.get(pay + "xlsx" + days));
        assertThat(rows).hasSize(3);
        assertThat(rows.get(1).getCell(17).asNumber()).isEqualByComparingTo("27.75");
        assertThat(rows.get(1).getCell(3).asDate()).isEqualTo("2020-06-01T00:00:00");
        coordinator.get(pay + "csv?from=2020-06-02&to=2020-06-01").expectInvalid("to");
    }

    private Client named(String name) {
        Client worker = employer.worker();
        worker.patch("/me", Map.of("name", name)).expect(200);
        return worker;
    }

    private static List<Row> rowsOf(Reply reply) throws IOException {
        try (var book = new ReadableWorkbook(
                new ByteArrayInputStream(reply.expect(200).response().body()))) {
            return book.getFirstSheet().read();
        }
    }
}
