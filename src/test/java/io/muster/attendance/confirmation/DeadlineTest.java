package io.muster.attendance.confirmation;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Examples;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeadlineTest {
    @ParameterizedTest
    @CsvSource({"1440, 1440, 720", "60, 60, 30", "1440, 300, 150", "1440, 90, 30", "1440, 20, 0", "60, 40, 10"})
    void itIsHalfwayUnlessThatWouldHurrySomebodyWhoIsAskedLate(
            int confirmMinutes, int askedBefore, int deadlineBefore) {
        assertThat(ConfirmationSweep.deadline(
                        Examples.job("confirmMinutes", confirmMinutes), Examples.START.minusSeconds(60L * askedBefore)))
                .isEqualTo(Examples.START.minusSeconds(60L * deadlineBefore));
    }
}
