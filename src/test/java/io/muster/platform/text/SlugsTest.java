package io.muster.platform.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlugsTest {
    @ParameterizedTest
    @CsvSource({
        "Riverside Festival, riverside-festival, riverside-festival-7",
        "Straßenfest Köln!, strassenfest-koln, strassenfest-koln-7",
        "港口劳务, gang-kou-lao-wu, gang-kou-lao-wu-7",
        "🎪, 7, 7-7"
    })
    void aNameGivesAnAddressAndThenOneWithItsId(String name, String first, String second) {
        assertThat(Slugs.candidates(name, 7).limit(2))
                .containsExactly(first, second)
                .allMatch(slug -> slug.matches(Slugs.FORM));
    }
}
