package io.muster.files.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import tools.jackson.databind.JsonNode;

/** One rota of two jobs, saved in many ways. Each gives {@link #JOBS} in Berlin. */
final class Samples {
    static final List<String> JOBS = List.of(
            "Stock count|Hall 2, East|2031-05-06T05:30:00Z|2031-05-06T13:00:00Z|25|17.25|EUR",
            "晚班装卸|Königsallee 9|2031-05-23T19:00:00Z|2031-05-24T03:00:00Z|8|20.00|EUR");

    static final String CLEAN = """
            title,location,date,start,end,capacity,hourly rate,currency
            Stock count,"Hall 2, East",2031-05-06,07:30,15:00,25,17.25,EUR
            晚班装卸,Königsallee 9,2031-05-23,21:00,05:00,8,20.00,EUR
            """;

    private static final String GERMAN = """
            \uFEFFTitle;Location;Date;Start;End;Capacity;Hourly Rate;Currency\r
            Stock count;Hall 2, East;06.05.2031;7:30;15:00;25;17,25;EUR\r
            晚班装卸;Königsallee 9;23.05.2031;21:00;5:00;8;20,00;EUR\r
            """;
    private static final String CHINESE = """
            岗位,地点,日期,开始时间,结束时间,名额,时薪,币种
            Stock count,"Hall 2, East",2031年5月6日,上午7:30,下午3点,25人,17.25,欧元
            晚班装卸,Königsallee 9,2031年5月23日 星期五,２１：００,05:00,8,20,EUR
            """;
    private static final String TABS = """
            \uFEFFTITLE\tLOCATION\tDATE\tSTART\tEND\tCAPACITY\tHOURLY_RATE\tCURRENCY
            Stock count\tHall 2, East\t2031/5/6\t07:30:00\t15:00:00\t25\t17.25\tEUR
            晚班装卸\tKönigsallee 9\t2031/5/23\t21:00:00\t05:00:00\t8\t20.00\tEUR
            """;
    private static final String AMERICAN = """
            May rota,,,,,,,
            ,,,,,,,
            id,jobName,"Location ",startTime,endTime,Places,Rate,Currency
            1,Stock count,"Hall 2, East",5/6/31 7:30 AM,5/6/31 3:00 PM,25,17.25,EUR

            2,晚班装卸,Königsallee 9,5/23/31 9:00 PM,5/24/31 5:00 AM,8,20,EUR""";
    private static final String TYPED = """
            sep=|
            Day|Date|Name|Job|Where|Time|People|Rate (€)
            Tue|Tuesday, 6th May 2031|Ann|Stock count|Hall 2, East|7.30am – 3pm|25.0|€17.25/h
            Fri|May 23, 2031|Ann|晚班装卸|Königsallee 9|2100-0500|8|20
            """;

    private Samples() {}

    static Map<String, byte[]> all() {
        return Map.of(
                "clean", CLEAN.getBytes(UTF_8),
                "German Excel", GERMAN.getBytes(UTF_8),
                "Chinese Excel", CHINESE.getBytes(Charset.forName("GB18030")),
                "Unicode text", TABS.getBytes(StandardCharsets.UTF_16LE),
                "UTF-16 without a mark", TABS.substring(1).getBytes(StandardCharsets.UTF_16BE),
                "American, with a title", AMERICAN.getBytes(UTF_8),
                "typed by hand", TYPED.getBytes(UTF_8),
                "serial dates, an exponent and a no-break space",
                        CLEAN.replace("17.25", "1.725E+01")
                                .replace("Stock count", "Stock\u00A0count")
                                .replace("2031-05-06,07:30", "47974,0.3125")
                                .replace("2031-05-23,21:00,05:00", "47991,0.875,0.208333333")
                                .getBytes(UTF_8),
                "workbook with typed cells",
                        workbook(List.of(
                                List.of("May rota"),
                                List.of(),
                                List.of("Title", "Location", "Date", "Start", "End", "Capacity", "Rate", "Currency"),
                                List.of(
                                        "Stock count",
                                        "Hall 2, East",
                                        LocalDate.of(2031, 5, 6),
                                        0.3125,
                                        0.625,
                                        25,
                                        17.250000000000004,
                                        "EUR",
                                        "a remark"),
                                List.of(
                                        "晚班装卸",
                                        "Königsallee 9",
                                        LocalDate.of(2031, 5, 23),
                                        LocalDateTime.of(2031, 5, 23, 21, 0),
                                        5 / 24.0,
                                        8,
                                        20,
                                        "EUR"))),
                "workbook with text cells",
                        workbook(GERMAN.substring(1)
                                .lines()
                                .map(line -> List.of(line.split(";")))
                                .toList()));
    }

    @SafeVarargs
    static byte[] workbook(List<? extends List<?>>... sheets) {
        var bytes = new ByteArrayOutputStream();
        try (var book = new Workbook(bytes, "Test", "1.0")) {
            book.newWorksheet("Notes").value(0, 0, "Not the rota");
            for (int number = 0; number < sheets.length; number++) {
                Worksheet sheet = book.newWorksheet("Week " + (number + 1));
                for (int row = 0; row < sheets[number].size(); row++) {
                    for (int column = 0; column < sheets[number].get(row).size(); column++) {
                        put(sheet, row, column, sheets[number].get(row).get(column));
                    }
                }
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    static String summary(JsonNode job) {
        return Stream.of("title", "location", "startsAt", "endsAt", "capacity", "hourlyRate", "currency")
                .map(field -> job.get(field).asString())
                .collect(Collectors.joining("|"));
    }

    private static void put(Worksheet sheet, int row, int column, Object value) {
        if (value instanceof LocalDate date) {
            sheet.value(row, column, date);
        } else if (value instanceof LocalDateTime time) {
            sheet.value(row, column, time);
        } else if (value instanceof Number number) {
            sheet.value(row, column, number);
        } else {
            sheet.value(row, column, (String) value);
        }
    }
}
