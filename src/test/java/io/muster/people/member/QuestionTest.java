package io.muster.people.member;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.platform.Refusal;
import io.muster.testing.Examples;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuestionTest {

    private static final Question ID =
            new Question(1, "ID", QuestionDraft.QuestionType.CN_ID, false, List.of(), false, true, false);
    private static final Question SKILLS = new Question(
            2,
            "Skills",
            QuestionDraft.QuestionType.CHOICES,
            false,
            List.of("Bar", "Light, sound", "Café"),
            false,
            false,
            false);

    /** The first is the example of the standard itself. */
    @ParameterizedTest
    @ValueSource(strings = {"11010519491231002X", "11010519491231002x", "110105 19491231 002X", "１１０１０５１９４９１２３１００２Ｘ"})
    void anIdNumberIsReadAsPeopleTypeIt(String typed) {
        assertThat(ID.read(typed)).isEqualTo("11010519491231002X");
        assertThat(ChineseId.birthDateIn(ID.read(typed))).isEqualTo("1949-12-31");
    }

    @ParameterizedTest
    @ValueSource(strings = {"123", "110105194912310021", "110105491231002", "1101051949123100X2"})
    void anythingElseIsRefused(String typed) {
        assertThatThrownBy(() -> ID.read(typed)).isInstanceOf(Refusal.class);
    }

    @Test
    void onlyTheWeightedSumOfTheStandardPassesAndOnlyWithARealDay() {
        var random = new Random(7);
        for (int i = 0; i < 500; i++) {
            String id = Examples.chineseId(
                    LocalDate.of(1950, 1, 1).plusDays(random.nextInt(25_000)).format(DateTimeFormatter.BASIC_ISO_DATE),
                    random.nextInt(1000));
            assertThat("0123456789X"
                            .chars()
                            .mapToObj(last -> id.substring(0, 17) + (char) last)
                            .flatMap(one -> ChineseId.read(one).stream()))
                    .containsExactly(id);
        }
        assertThat(ChineseId.read(Examples.chineseId("19990230", 1))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "cafe; bar | Bar; Café",
                "Bar, Café | Bar; Café",
                "Light, sound;Bar;bar | Bar; Light, sound",
                "Café、Bar | Bar; Café"
            })
    void choicesAreStoredAsTheQuestionHasThem(String typed, String stored) {
        assertThat(SKILLS.read(typed)).isEqualTo(stored);
        assertThat(SKILLS.has(stored, "bar")).isTrue();
        assertThat(SKILLS.has(stored, "sound")).isFalse();
    }

    @Test
    void aChoiceThatIsNotOfferedIsRefused() {
        assertThatThrownBy(() -> SKILLS.read("Bar; Gate")).isInstanceOf(Refusal.class);
    }
}
