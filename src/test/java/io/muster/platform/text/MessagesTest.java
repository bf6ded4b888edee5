package io.muster.platform.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class MessagesTest {
    @Test
    void aPluralFollowsItsLanguage() {
        String places = "{a, plural, one {# Platz} other {# Plätze}}";
        assertThat(german(places, Map.of("a", 1))).isEqualTo("1 Platz");
        assertThat(german(places, Map.of("a", 0))).isEqualTo("0 Plätze");
        assertThat(german(places, Map.of("a", 1200L))).isEqualTo("1.200 Plätze");
    }

    @Test
    void valuesStayAsTheyAre() {
        assertThat(german("Job {id}: {title}{absent}", Map.of("id", 12345L, "title", "it's {id} #")))
                .isEqualTo("Job 12345: it's {id} #");
    }

    @Test
    void aPartCanDependOnAValue() {
        String text = "First\n{ifReason, select, yes {Because: {reason}} other {}}\nLast";
        assertThat(german(text, Map.of("reason", "no"))).isEqualTo("First\nBecause: no\nLast");
        assertThat(german(text, Map.of("reason", ""))).isEqualTo("First\nLast");
        assertThat(german(text, Map.of("reason", false))).isEqualTo("First\nLast");
        assertThat(german(text, Map.of())).isEqualTo("First\nLast");
    }

    private static String german(String text, Map<String, ?> values) {
        return new Messages.Message(text, Language.GERMAN).format(values);
    }
}
