package io.muster.people.account.factor;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.platform.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SecondFactorTest {
    /** The ASCII digits 1234567890, twice, which RFC 6238 uses. */
    private static final String SECRET = "GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ";

    private static final Instant NOW = Instant.ofEpochSecond(1_111_111_109);

    private final SecondFactor app = new SecondFactor(
            1,
            "",
            new SecondFactor.Enrolled(SecondFactors.FactorKind.ONE_TIME_PASSWORD, SECRET, SECRET, 0, NOW),
            "",
            NOW);

    @Test
    void aCodeIsTakenForItsOwnHalfMinuteAndTheTwoBesideIt() {
        assertThat(OneTimePasswords.codeAt(SECRET, NOW)).isEqualTo("081804");
        assertThat(IntStream.of(-60, -30, 0, 30, 60)
                        .mapToObj(off -> OneTimePasswords.match(SECRET, "081 804", NOW.plusSeconds(off))
                                .isPresent()))
                .containsExactly(false, true, true, true, false);
        assertThat(OneTimePasswords.match(SECRET, "", NOW)).isEmpty();
    }

    @Test
    void noAnswerIsTakenTwiceNorAnOlderOne() {
        assertThat(IntStream.of(0, 60, 60, 30, 90).mapToObj(later -> app.spend(NOW.plusSeconds(later), 0, NOW)))
                .containsExactly(false, true, false, false, true);
    }

    @Test
    void aPatientGuesserGetsUnderTwoHundredTriesInAMonth() {
        int guesses = 0;
        for (Instant time = NOW; time.isBefore(NOW.plus(Duration.ofDays(30))); guesses++) {
            app.guessedWrong(time);
            try {
                app.requireNoWait(time);
            } catch (Refusal wait) {
                time = time.plusSeconds(wait.retryAfterSeconds().orElseThrow());
            }
            assertThat(guesses).isLessThan(200);
        }
    }
}
