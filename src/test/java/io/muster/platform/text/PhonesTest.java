package io.muster.platform.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PhonesTest {
    private static final Phones CHINA = new Phones(List.of("CN"));
    private static final Phones NOWHERE = new Phones(List.of());

    @ParameterizedTest
    @ValueSource(
            strings = {
                "138 0013 8000",
                "+86 138-0013-8000",
                "008613800138000",
                "１３８００１３８０００",
                "＋８６ １３８００１３８０００",
                "8613800138000",
                "(+86) 138.0013.8000",
                "\u202A138\u00A00013\u20118000\u202C"
            })
    void everySpellingIsOneNumber(String typed) {
        assertThat(CHINA.read(typed)).contains("+8613800138000");
        assertThat(NOWHERE.meaningsOf(typed)).contains("+8613800138000");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "138 0013 800",
                "1.38E+10",
                "138 0013 8000 x1",
                "1-800-FLOWERS",
                "+49 900 1234567",
                "+1 800 555 0100",
                "a@example.org",
                "13800138000 13800138001"
            })
    void whatIsNoPersonsNumberIsRefused(String typed) {
        assertThat(CHINA.read(typed)).isEmpty();
    }

    @Test
    void withoutARegionTheZoneAndThenTheLanguageTellTheCountry() {
        Optional<ZoneId> berlin = Optional.of(ZoneId.of("Europe/Berlin"));
        assertThat(NOWHERE.read("13800138000")).isEmpty();
        assertThat(NOWHERE.orThoseOf(berlin, Language.ENGLISH).read("0151 23456789"))
                .contains("+4915123456789");
        assertThat(NOWHERE.orThoseOf(Optional.of(ZoneId.of("UTC")), Language.CHINESE)
                        .read("13800138000"))
                .contains("+8613800138000");
        assertThat(CHINA.orThoseOf(berlin, Language.ENGLISH)).isEqualTo(CHINA);
    }

    @Test
    void aNumberIsReadBackAndFoundHoweverItIsSpaced() {
        var random = new Random(15);
        for (int i = 0; i < 300; i++) {
            String national = "139" + (10_000_000 + random.nextInt(89_999_999));
            String typed = List.of("", "+86", "0086 ").get(random.nextInt(3))
                    + national.chars()
                            .mapToObj(digit ->
                                    (char) digit + List.of("", "", " ", "-").get(random.nextInt(4)))
                            .collect(Collectors.joining());
            assertThat(CHINA.read(typed)).as(typed).contains("+86" + national);
            assertThat(Search.of(typed).finds(Search.ofPerson("王伟", "", "+86" + national)))
                    .as(typed)
                    .isTrue();
        }
    }
}
