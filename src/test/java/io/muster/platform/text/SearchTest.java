package io.muster.platform.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchTest {
    @ParameterizedTest
    @CsvSource({
        "jose, José",
        "JOSÉ, Jose",
        "Mary Sample, Mary Ann Sample",
        "'Sample, Mary', Mary Ann Sample",
        "lukasz, Łukasz",
        "soren, Søren",
        "strasse, Straße",
        "isik, Işık",
        "nguyen duc, Nguyễn Đức",
        "o'neil, O’Neil",
        "ｗａｎｇ, Wang",
        "王, 王芳",
        "οδυσσεασ, Οδυσσέας",
        "семен, Семён"
    })
    void whatPeopleTypeFindsTheName(String typed, String name) {
        assertThat(Search.of(typed).words())
                .isNotEmpty()
                .allMatch(Search.ofPerson(name, "x@example.org", null)::contains);
    }

    @Test
    void wildcardsAreText() {
        assertThat(Search.of("5%_!").patterns()).containsExactly("%5!%!_!!%");
    }

    @ParameterizedTest
    @CsvSource({
        "A@Bücher.example, a@xn--bcher-kva.example, true",
        "a@straße.example, a@xn--strae-oqa.example, true",
        "a@ｅxample。org, a@example.org, true",
        "a@straße.example, a@strasse.example, false",
        "josé@example.org, jose@example.org, false"
    })
    void anAddressHasOneKeyForAllItsSpellings(String one, String other, boolean same) {
        assertThat(Texts.emailKey(one).equals(Texts.emailKey(other))).isEqualTo(same);
    }
}
