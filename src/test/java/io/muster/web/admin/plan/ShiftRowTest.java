package io.muster.web.admin.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShiftRowTest {
    @ParameterizedTest
    @CsvSource({
        ",                       2031-03-01 10:00 12:00, 2031-03-01 12:00 14:00",
        "2031-03-01 10:00 14:00, 2031-03-01 14:00 16:00, 2031-03-01 16:00 18:00",
        ",                       2031-03-01 22:00 06:00, 2031-03-02 06:00 14:00",
        "2031-03-22 18:00 22:00, 2031-03-29 18:00 22:00, 2031-04-05 18:00 22:00",
        "2031-03-01 10:00 12:00, 2031-03-01 10:00 12:00, 2031-03-01 10:00 12:00",
        "2031-03-08 10:00 12:00, 2031-03-01 10:00 12:00, 2031-03-01 12:00 14:00"
    })
    void theNextRowContinuesFromThoseAbove(String before, String last, String expected) {
        ShiftRow next = row(last).next(before == null ? null : row(before));

        assertThat(next.title + " " + next.places + " " + next.day + " " + next.from + " " + next.to)
                .isEqualTo("Bar 3 " + expected);
    }

    @ParameterizedTest
    @CsvSource({
        "2031-03-01 11:00 12:00, start",
        "2041-03-02 11:00 12:00, start",
        "2031-03-01 14:00 14:00, end",
        "2031-03-01 14:00 13:00, end",
        "2031-03-01 18:00 10:00,",
        "2031-03-02 00:00 23:59,"
    })
    void whatIsMostLikelyASlipIsNamed(String typed, String cell) {
        assertThat(row(typed).wrongCell(LocalDateTime.parse("2031-03-01T12:00")))
                .isEqualTo(Optional.ofNullable(cell));
    }

    @Test
    void anUnfinishedRowPassesOnWhatItHas() {
        ShiftRow last = row("2031-03-01 10:00 12:00");
        last.to = null;

        assertThat(last.next(new ShiftRow())).matches(next -> next.day.equals(last.day) && next.from == null);
    }

    private static ShiftRow row(String text) {
        var row = new ShiftRow();
        row.title = "Bar";
        row.places = 3;
        row.day = LocalDate.parse(text.substring(0, 10));
        row.from = LocalTime.parse(text.substring(11, 16));
        row.to = LocalTime.parse(text.substring(17));
        return row;
    }
}
