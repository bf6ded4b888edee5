package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.people.member.QuestionDraft.QuestionType;
import io.muster.platform.text.Language;
import jakarta.faces.convert.ConverterException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class TextConverterTest {
    @Test
    void readsWhatPeopleTypeOrPaste() {
        assertThat(read(BigDecimal.class, "18,50")).isEqualTo(new BigDecimal("18.50"));
        assertThat(read(BigDecimal.class, "1.125")).isEqualTo(new BigDecimal("1.125"));
        assertThat(read(Integer.class, "\u00a0-30\u200b")).isEqualTo(-30);
        assertThat(read(LocalDate.class, "2031-03-04")).isEqualTo(LocalDate.of(2031, 3, 4));
        assertThat(read(LocalDateTime.class, "2031-03-04T09:30")).isEqualTo(LocalDateTime.of(2031, 3, 4, 9, 30));
        assertThat(read(ZoneId.class, " Europe/Berlin ")).isEqualTo(ZoneId.of("Europe/Berlin"));
        assertThat(read(QuestionType.class, "yes-no")).isEqualTo(QuestionType.YES_NO);
        assertThat(read(Language.class, "zh-CN")).isEqualTo(Language.CHINESE);
    }

    @Test
    void anEmptyInputIsNullAndNotZero() {
        assertThat(read(Integer.class, "")).isNull();
        assertThat(read(BigDecimal.class, " ")).isNull();
        assertThat(new TextConverter(Integer.class).getAsString(null, null, null))
                .isEmpty();
    }

    @Test
    void refusesWhatIsMalformedOrCouldMeanTwoThings() {
        refuses(BigDecimal.class, "1,250", "1e3", "--1", "1.000,50");
        assertThat(new TextConverter(BigDecimal.class).parse("-2,5")).isEqualTo(new BigDecimal("-2.5"));
        refuses(Integer.class, "1.5", "6,500", "99999999999");
        refuses(LocalDate.class, "2031-04-31", "+12031-03-04", "04.03.2031");
        refuses(LocalDateTime.class, "0031-03-04T09:30", "9999-03-04T09:30", "2031-03-04");
        refuses(ZoneId.class, "Berlin");
        refuses(QuestionType.class, "essay");
    }

    @Test
    void writesAnAmountSoThatItCanBeReadAgain() {
        assertThat(new TextConverter(BigDecimal.class).getAsString(null, null, new BigDecimal("1E+2")))
                .isEqualTo("100");
    }

    private static void refuses(Class<?> type, String... texts) {
        for (String text : texts) {
            assertThatThrownBy(() -> read(type, text), text).isInstanceOf(ConverterException.class);
        }
    }

    private static @Nullable Object read(Class<?> type, String text) {
        return new TextConverter(type).getAsObject(null, null, text);
    }
}
