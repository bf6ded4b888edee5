package io.muster.files.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.platform.Refusal;
import io.muster.platform.http.Problem;
import io.muster.platform.text.Language;
import io.muster.staffing.job.JobDraft;
import io.muster.testing.Machine;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JobFileTest {
    private static final ImportOptions BERLIN = new ImportOptions("Europe/Berlin", null, null, null, null, false);
    private static final String HEADER = "title;date;start;end;capacity;rate;currency\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2031-03-04;20:00;00:00                   | 2031-03-04T19:00:00Z | 240
            2031-03-04;20:00;24:00                   | 2031-03-04T19:00:00Z | 240
            2031-03-04;7:00;20:00                    | 2031-03-04T06:00:00Z | 780
            20310304;8;16                            | 2031-03-04T07:00:00Z | 480
            4-Mar-31;12 am;12 pm                     | 2031-03-03T23:00:00Z | 720
            3/3/2031;8h30;16h                        | 2031-03-03T07:30:00Z | 450
            2031-03-30;01:49;03:15                   | 2031-03-30T00:49:00Z | 26
            2031-10-26;02:30+01:00;4:00              | 2031-10-26T01:30:00Z | 90
            ;2031-03-04T08:00:00Z;17:00              | 2031-03-04T08:00:00Z | 480
            2031-03-04 00:00:00;1899-12-30 08:00;9点半 | 2031-03-04T07:00:00Z | 90
            """)
    void timesAreReadAsMeant(String cells, Instant start, long minutes) {
        JobDraft job = read(HEADER + "Sorting;" + cells + ";1", BERLIN).get(0);
        assertThat(job.startsAt()).isEqualTo(start);
        assertThat(Duration.between(job.startsAt(), job.endsAt()).toMinutes()).isEqualTo(minutes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3/4/2031;8:00;16:00;1               | date     | dateOrder
            31-03-04;8:00;16:00;1               | date     | four digits
            2031-02-30;8:00;16:00;1             | date     | not a day
            ;8:00;16:00;1                       | date     | missing
            2031-03-30;2:30;8:00;1              | start    | go forward
            2031-10-26;2:30;8:00;1              | start    | comes twice
            2031-03-04;0.25;8:00;1              | start    | part of the day
            2031-03-04;25:00;8:00;1             | start    | not a time
            2031-03-04;2031-03-05 8:00;9:00;1   | start    | another day
            2031-03-04;08:00;04:00;1            | end      | 16 hours
            2031-03-04;9:00;1:00;1              | end      | AM or PM
            2031-03-04;2;6pm;1                  | end      | AM or PM
            2031-03-04;08:00-12:00;13:00;1      | start    | span
            2031-03-04;8:00;16:00;1;120 day;EUR | rate     | not an amount
            2031-03-04;8:00;16:00;1;$18;EUR     | rate     | more than one
            2031-03-04;8:00;16:00;1;18;50;      |          | more cells
            2031-03-04;08:00;08:00;1            | end      | 16 hours
            2031-03-04;8:00;16:00;many          | capacity | whole number
            2031-03-04;8:00;16:00;1.000         | capacity | thousands
            2031-03-04;8:00;16:00;-3            | capacity | below zero
            2031-03-04;8:00;16:00;1;$18         | rate     | currency
            2031-03-04;8:00;16:00;1;£18;EUR     | rate     | GBP
            2031-03-04;8:00;16:00;1;18;$        | currency | one currency
            2031-03-04;8:00;16:00;1;18;50;EUR   |          | more cells
            2031-03-04;8:00;"16:00;1            |          | never closed
            """)
    void whatIsWrongOrAmbiguousIsNamed(String cells, String column, String cause) {
        assertThat(errors((HEADER + "Sorting;" + cells).getBytes(UTF_8)))
                .singleElement()
                .satisfies(error -> {
                    assertThat(error.row()).isEqualTo(2);
                    assertThat(error.column()).isEqualTo(column);
                    assertThat(error.message()).contains(cause);
                });
    }

    @Test
    void oneDateOrTheOptionSettlesTheOrderAndAMixIsRefused() {
        String ambiguous = HEADER + "A;3/4/2031;8:00;9:00;1\n";
        assertThat(read(ambiguous + "B;13/4/2031;8:00;9:00;1", BERLIN).get(0).startsAt())
                .hasToString("2031-04-03T06:00:00Z");
        assertThat(read(ambiguous, new ImportOptions("UTC", "mdy", null, null, null, false))
                        .get(0)
                        .startsAt())
                .hasToString("2031-03-04T08:00:00Z");
        assertThat(errors((ambiguous + "B;13/4/2031;8:00;9:00;1\nC;4/13/2031;8:00;9:00;1").getBytes(UTF_8)))
                .isNotEmpty()
                .allMatch(error -> error.message().contains("both"));
    }

    @Test
    void aRemarkInAHeaderCountsWhereItChangesTheMeaning() {
        BiFunction<String, String, String> file =
                (start, rate) -> "title;date;" + start + ";end;capacity;" + rate + "\nA;2031-03-04;8:00;9:00;1;18";
        Map.of("时薪（美元）", "USD", "时薪(元/小时)", "CNY", "Rate (eur)", "EUR", "Rate (GBP per hour)", "GBP")
                .forEach((header, currency) -> assertThat(
                                read(file.apply("start", header), BERLIN).get(0).currency())
                        .isEqualTo(currency));
        Map.of(
                        file.apply("start", "Rate (all staff)"),
                        "no currency",
                        file.apply("start", "Rate (EUR/day)"),
                        "by the hour",
                        file.apply("Start (UTC)", "Rate (€)"),
                        "timeZone")
                .forEach((text, cause) -> assertThat(
                                errors(text.getBytes(UTF_8)).get(0).message())
                        .contains(cause));
    }

    @ParameterizedTest
    @CsvSource({
        "Směna Plzeň, windows-1250",
        "Rozładunek, windows-1250",
        "Müllerstraße, windows-1252",
        "Größe prüfen, windows-1252",
        "Café – 5 €, windows-1252",
        "Müllerstraße, x-MacRoman",
        "夜班分拣, GBK",
        "Ночная смена, windows-1251",
        "夜勤の仕分け, Shift_JIS",
        "é, UTF-8",
        "Packing, US-ASCII",
        "Směna, UTF-16LE"
    })
    void anEncodingIsFoundOrCanBeNamed(String title, String encoding) {
        byte[] file = (HEADER + title + ";2031-03-04;8:00;9:00;1").getBytes(Charset.forName(encoding));

        assertThat(read(file, BERLIN.preferring(encoding)).get(0).title()).isEqualTo(title);
        assertThat(read(file, inEncoding(encoding)).get(0).title()).isEqualTo(title);
    }

    @Test
    void aGuessedEncodingIsReportedAndACertainOneIsNot() {
        BiFunction<String, String, String> guess = (title, encoding) -> JobFile.read(
                        (HEADER + title + ";2031-03-04;8:00;9:00;1").getBytes(Charset.forName(encoding)),
                        1,
                        BERLIN.preferring("windows-1252"),
                        List.of(),
                        List.of(),
                        2026,
                        draft -> {})
                .readings()
                .stream()
                .map(Reading::encoding)
                .findFirst()
                .orElse(null);
        assertThat(guess.apply("Größe prüfen", "windows-1252")).isEqualTo("windows-1252");
        assertThat(guess.apply("Größe prüfen", "UTF-8")).isNull();
        assertThat(guess.apply("Packing", "US-ASCII")).isNull();
    }

    @Test
    void theOtherReadingsShowAWordThatDiffers() {
        byte[] file = "title,date,start,end,capacity\nCafé crème,2031-01-20,10:00,12:00,3\n"
                .getBytes(Charset.forName("windows-1252"));
        List<Reading> readings = JobFile.read(
                        file, 1, BERLIN.preferring("windows-1252"), List.of(), List.of(), 2026, draft -> {})
                .readings();

        assertThat(readings.stream().skip(1).map(Reading::word)).containsExactly("crčme");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Équipe de nuit", "Steward’s tent", "Café", "Müller", "José", "Bühne"})
    void theOrganizationsEncodingDecidesWhereTheBytesAllowSeveral(String title) {
        byte[] file = ("title,date,start,end,capacity\n\"" + title + "\",2031-01-20,10:00,12:00,3\n")
                .getBytes(Charset.forName("windows-1252"));
        JobFile read =
                JobFile.read(file, 1, BERLIN.preferring("windows-1252"), List.of(), List.of(), 2026, draft -> {});

        assertThat(read.jobs().values()).extracting(JobDraft::title).containsExactly(title);
        assertThat(read.readings()).first().isEqualTo(new Reading("windows-1252", title.split(" ", 2)[0]));
    }

    @Test
    void theOrganizationsEncodingIsNotForcedOnAFileThatIsInAnother() {
        for (String encoding : List.of("GB18030", "UTF-8")) {
            byte[] file = (HEADER + "夜班分拣;2031-03-04;8:00;9:00;1").getBytes(Charset.forName(encoding));
            assertThat(read(file, BERLIN.preferring("windows-1252")).get(0).title())
                    .isEqualTo("夜班分拣");
        }
    }

    @Test
    void anAccentFarDownALongFileCounts() {
        String row = ";2031-03-04;8:00;9:00;1\n";
        List<JobDraft> jobs = read(HEADER + ("Sorting".repeat(20) + row).repeat(20_000) + "Směna" + row, BERLIN);

        assertThat(jobs.get(20_000).title()).isEqualTo("Směna");
    }

    @Test
    void aMarkCountsForMoreThanANamedEncodingAndAWrongNameIsRefused() {
        String text = HEADER + "Größe;2031-03-04;8:00;9:00;1";

        assertThat(read("\uFEFF" + text, inEncoding("windows-1250")).get(0).title())
                .isEqualTo("Größe");
        assertThatThrownBy(() -> read(text.getBytes(Charset.forName("windows-1252")), inEncoding("UTF-8")))
                .hasMessageContaining("encoding");
        assertThatThrownBy(() -> read(text, inEncoding("latin 1"))).hasMessageContaining("must name an encoding");
    }

    private static ImportOptions inEncoding(String encoding) {
        return new ImportOptions("UTC", null, null, encoding, null, false);
    }

    @Test
    void aFileThatIsNotATableOfJobsSaysWhatItIs() {
        List<List<String>> rota = Samples.CLEAN
                .replace("\"Hall 2, East\"", "Hall")
                .lines()
                .map(line -> List.of(line.split(",")))
                .toList();
        Map.of(
                        "empty",
                        new byte[0],
                        "No header",
                        "a,b\n1,2".getBytes(UTF_8),
                        "no rows",
                        HEADER.getBytes(UTF_8),
                        "no such column",
                        "title,date,start,end\nA,2031-03-04,8,9".getBytes(UTF_8),
                        "could both be",
                        "title,date,start,end,capacity,places\nA,2031-03-04,8,9,1,2".getBytes(UTF_8),
                        ".xls",
                        HexFormat.of().parseHex("d0cf11e0a1b11ae10000"),
                        "damaged",
                        Arrays.copyOf(Samples.workbook(rota), 900),
                        "Name one with sheet",
                        Samples.workbook(rota, rota))
                .forEach((cause, file) ->
                        assertThat(errors(file).get(0).message()).contains(cause));
        assertThat(read(
                        Samples.workbook(rota, rota.subList(0, 2)),
                        new ImportOptions("UTC", null, null, null, "Week 2", false)))
                .hasSize(1);
    }

    @Test
    void tooManyRowsAndAnArchiveThatUnpacksTooFarAreRefused() throws IOException {
        var bomb = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bomb)) {
            zip.putNextEntry(new ZipEntry("xl/sharedStrings.xml"));
            for (int megabyte = 0; megabyte < 110; megabyte++) {
                zip.write(new byte[1 << 20]);
            }
        }
        Map.of(
                        "100 MB",
                        bomb.toByteArray(),
                        "50,000 rows",
                        (HEADER + "A;2031-03-04;8:00;9:00;1\n".repeat(50_001)).getBytes(UTF_8))
                .forEach((limit, file) -> assertThatThrownBy(() -> read(file, BERLIN))
                        .hasMessageContaining(limit)
                        .matches(refusal -> Problem.statusOf(((Refusal) refusal).code()) == 413));
    }

    @Test
    void anyDamageToAFileGivesJobsOrARefusal() {
        var random = new Random(5);
        String noise = "0123456789:;,./- \"\n\t年点apTZ+€'";
        new TreeMap<>(Samples.all()).forEach((name, file) -> {
            for (int attempt = 0; attempt < 300; attempt++) {
                byte[] damaged = file.clone();
                damaged[random.nextInt(file.length)] = (byte) noise.charAt(random.nextInt(noise.length()));
                try {
                    assertThat(read(damaged, BERLIN)).isNotEmpty();
                } catch (Refusal refusal) {
                    assertThat(Problem.statusOf(refusal.code())).as(name).isEqualTo(422);
                }
            }
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Total;;;;4",
                "Grand total:;;;;4;72;EUR",
                ";Summe;;;4",
                "合计;;;;4",
                "Celkem;;;;4",
                "Итого;;;;4",
                ";;;Total;4"
            })
    void aTotalIsSkippedWithAWarning(String total) {
        JobFile file = JobFile.read(
                (HEADER + "Total cleaning;2031-03-04;8:00;9:00;4\n" + total).getBytes(UTF_8),
                1,
                BERLIN,
                List.of(),
                List.of(),
                2026,
                draft -> {});
        assertThat(file.jobs().values()).extracting(JobDraft::title).containsExactly("Total cleaning");
        assertThat(file.warnings()).singleElement().extracting(RowError::row).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"jobDescription", "Shift details", "岗位说明"})
    void aHeaderMayNameTheJob(String header) {
        assertThat(read(
                                "id,jobName," + header
                                        + ",shift_start,endTime,capacity\n1,Gate,Check bags,2031-08-06 13:00,2031-08-06 15:00,4",
                                BERLIN)
                        .get(0)
                        .description())
                .isEqualTo("Check bags");
    }

    @Test
    void everyMissingColumnIsNamed() {
        byte[] file = "code,date,start_time,end_time,demand\nEarly,2031-03-04,07:00,15:00,3".getBytes(UTF_8);
        assertThat(errors(file)).extracting(RowError::column).containsExactly("title", "capacity");
        assertThatThrownBy(() -> read(file, BERLIN)).hasMessageContaining("title, capacity");
    }

    @Test
    void otherWaysOfSavingAreRefusedByName() {
        Map.of(
                        "calendar",
                        "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nEND:VCALENDAR\r\n",
                        "PDF",
                        "%PDF-1.7\n1 0 obj",
                        "web page",
                        "<html><body><table><tr><td>title</td></tr></table></body></html>",
                        "XML",
                        "<?xml version=\"1.0\"?><Workbook/>",
                        "text document",
                        "{\\rtf1 title}")
                .forEach((cause, text) -> assertThat(
                                errors(text.getBytes(UTF_8)).get(0).message())
                        .contains(cause));
        Map.of("OpenDocument", "content.xml", ".xlsb", "xl/workbook.bin", "Numbers", "Index/Document.iwa")
                .forEach((cause, part) -> assertThat(
                                errors(zip(Map.of(part, "x"))).get(0).message())
                        .contains(cause));
    }

    @Test
    void aWorkbooksDatesAndEscapesAreReadAndItsErrorsAreNoText() {
        String times =
                "<c t=\"d\"><v>2031-03-04T00:00:00.000Z</v></c><c s=\"0\" t='d'><v>08:00:00</v></c><c t=\"d\"><v>2031-03-04T16:00:00Z</v></c><c><v>3</v></c>";
        JobDraft job = read(sheetWith(textCell("t=\"d\"") + times + textCell("One_x000D_\nTwo _x005F_x000D_")), BERLIN)
                .get(0);
        assertThat(List.of(job.title(), job.startsAt().toString(), job.endsAt().toString(), job.description()))
                .containsExactly("t=\"d\"", "2031-03-04T07:00:00Z", "2031-03-04T15:00:00Z", "One\nTwo _x000D_");
        for (String broken :
                List.of("<c t=\"e\"><v>#N/A</v></c>", "<c t=\"e\"><f>A9</f><v>#REF!</v></c>", textCell("#BEZUG!"))) {
            assertThat(errors(sheetWith(broken + times)))
                    .singleElement()
                    .extracting(RowError::message)
                    .asString()
                    .contains("spreadsheet's error");
        }
    }

    @Test
    void aPageSaysItInTheReadersLanguageAndWithoutTheApisWords() {
        RowError error =
                errors((HEADER + "A;3/4/2031;8:00;9:00;1").getBytes(UTF_8)).get(0);
        assertThat(error.translations().apply(Language.ENGLISH))
                .startsWith("'3/4/2031' can be read")
                .doesNotContain("dateOrder");
        assertThat(error.translations().apply(Language.CHINESE))
                .startsWith("“3/4/2031”既可")
                .doesNotContainPattern("[a-z]");
    }

    private static String textCell(String text) {
        return "<c t=\"inlineStr\"><is><t>" + text + "</t></is></c>";
    }

    /** A workbook whose one row is written out by hand. */
    private static byte[] sheetWith(String cells) {
        var parts = new HashMap<String, String>();
        Machine.unchecked(() -> {
            try (var book = ZipFile.builder().setByteArray(Samples.workbook()).get()) {
                for (var part : Collections.list(book.getEntries())) {
                    parts.put(
                            part.getName(), new String(book.getInputStream(part).readAllBytes(), UTF_8));
                }
            }
            return true;
        });
        String header = Stream.of("title", "date", "start", "end", "capacity", "description")
                .map(JobFileTest::textCell)
                .collect(Collectors.joining());
        parts.put(
                "xl/worksheets/sheet1.xml",
                "<worksheet><sheetData><row r=\"1\">" + header + "</row><row r=\"2\">" + cells
                        + "</row></sheetData></worksheet>");
        return zip(parts);
    }

    private static byte[] zip(Map<String, String> parts) {
        return Machine.unchecked(() -> {
            var bytes = new ByteArrayOutputStream();
            try (var zip = new ZipOutputStream(bytes)) {
                for (Map.Entry<String, String> part : parts.entrySet()) {
                    zip.putNextEntry(new ZipEntry(part.getKey()));
                    zip.write(part.getValue().getBytes(UTF_8));
                }
            }
            return bytes.toByteArray();
        });
    }

    private static List<JobDraft> read(String text, ImportOptions options) {
        return read(text.getBytes(UTF_8), options);
    }

    private static List<JobDraft> read(byte[] file, ImportOptions options) {
        return List.copyOf(JobFile.read(file, 1, options, List.of(), List.of(), 2026, draft -> {})
                .jobs()
                .values());
    }

    private static List<RowError> errors(byte[] file) {
        try {
            throw new AssertionError("was read as " + read(file, BERLIN));
        } catch (Refusal refusal) {
            return ((List<?>) refusal.facts().get("errors"))
                    .stream().map(RowError.class::cast).toList();
        }
    }
}
