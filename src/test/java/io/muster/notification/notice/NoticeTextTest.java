package io.muster.notification.notice;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.platform.json.Json;
import io.muster.platform.text.Language;
import io.muster.testing.Examples;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NoticeTextTest {
    private static final NoticeFacts.Shift SHIFT = NoticeFacts.Shift.of(
            Examples.job("location", "Dock 4", "hourlyRate", new BigDecimal("21.00"), "currency", "EUR"));

    @ParameterizedTest
    @EnumSource(Language.class)
    void everyKindHasWordsForTheSiteAndFitsAFewSms(Language language) {
        var stored = new NoticeFacts(
                SHIFT,
                SHIFT,
                Examples.START,
                Map.of("organization", "Harbour", "subject", "Boots", "text", "Bring\nboots. ".repeat(800)));
        for (NoticeKind kind : NoticeKind.values()) {
            var phrasing = new NoticeText(
                    NoticeKind.of(kind.slug()), Json.read(Json.write(stored), NoticeFacts.class), language);
            assertThat(List.of(phrasing.subject(), phrasing.text()))
                    .allSatisfy(text -> assertThat(text).isNotBlank().doesNotContain("{"));
            assertThat(phrasing.sms("https://shifts.example.org" + phrasing.page()))
                    .hasLineCount(1)
                    .hasSizeLessThan(250)
                    .contains("Harbour", "https://shifts.example.org/");
        }
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void eachFactOfAShiftHasALineOfItsOwn(Language language) {
        Function<NoticeFacts.Shift, Stream<String>> lines =
                shift -> new NoticeText(NoticeKind.ADMITTED, new NoticeFacts(shift, null, null, Map.of()), language)
                        .values()
                        .get("shift")
                        .lines();
        assertThat(lines.apply(SHIFT)).hasSize(4).contains("Packing", "Dock 4");
        assertThat(lines.apply(NoticeFacts.Shift.of(Examples.job()))).hasSize(2);
    }
}
