package io.muster.staffing.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.platform.json.Json;
import io.muster.testing.Examples;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

class EarlyAccessTest {
    private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");
    private static final Instant SIX = Instant.parse("2031-03-01T17:00:00Z");
    private static final Instant SEVEN = SIX.plusSeconds(3600);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Old hands: 2031-03-01 18:00",
                " Old hands 18:00\r\n",
                "Old hands：18：00；",
                "Old hands = 2031-03-01T18:00"
            })
    void itIsReadAsPeopleTypeIt(String text) {
        List<EarlyAccess> read = EarlyAccess.parse(text, BERLIN, LocalDate.of(2031, 3, 1));
        assertThat(read).containsExactly(new EarlyAccess("Old hands", SIX));
        assertThat(EarlyAccess.toText(read, BERLIN)).isEqualTo("Old hands: 2031-03-01 18:00");
    }

    @Test
    void theEarliestOfSomebodysTagsCounts() {
        List<EarlyAccess> all = List.of(new EarlyAccess("Café", SIX.plusSeconds(60)), new EarlyAccess("Bar", SIX));
        assertThat(Stream.of(List.of("cafe"), List.of("cafe", "BAR"), List.of("Gate"))
                        .map(tags -> EarlyAccess.openingFor(tags, all, SEVEN)))
                .containsExactly(SIX.plusSeconds(60), SIX, SEVEN);
    }

    @Test
    void itKeepsItsLeadWhenTheOpeningMovesUnlessItHasBegun() {
        JobDraft job = Examples.job("opensAt", SEVEN, "earlyAccess", List.of(new EarlyAccess("Bar", SIX)))
                .draft();
        ObjectNode later =
                Json.parse(new byte[0]).put("opensAt", SEVEN.plusSeconds(7200).toString());

        assertThat(job.edited(later, SIX.minusSeconds(1)).signUpBegins()).isEqualTo(SIX.plusSeconds(7200));
        assertThat(job.edited(later, SIX).signUpBegins()).isEqualTo(SIX);
        assertThat(job.edited(later.putNull("opensAt"), SIX).early()).isEmpty();
    }
}
