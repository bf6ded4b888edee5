package io.muster.staffing.signup;

import static io.muster.testing.Examples.END;
import static io.muster.testing.Examples.START;
import static io.muster.testing.Examples.job;
import static io.muster.testing.Examples.signUp;
import static io.muster.testing.Refused.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.staffing.job.JobDetails;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatesTest {
    /** With the places that it takes or frees, and a mark where eligibility is asked. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            WAITLISTED | CANCEL 0
            OFFERED    | CANCEL -1, ACCEPT 0?
            PENDING    | CANCEL -1, ADMIT 0, REJECT -1
            ADMITTED   | CANCEL -1, CHECK_IN 0, NO_SHOW -1
            CHECKED_IN | FINISH 0
            NO_SHOW    | CHECK_IN 1?
            FINISHED   | ''
            CANCELLED  | ''
            REJECTED   | ''
            EXPIRED    | ''
            """)
    void eachStateAllowsTheseMovesAndNoOthers(SignUpStatus from, String moves) {
        for (JobDetails job : List.of(job(), job("autoAdmit", true))) {
            SignUpDetails before = signUp(from);
            assertThat(Stream.of(Move.values())
                            .filter(move -> move.allowed(job, from))
                            .map(move -> {
                                var change = new SignUpsChanged.Change(
                                        before, before.movedTo(move.targetOf(job, before, START), null), null);
                                return move + " " + change.placesNeeded() + (change.takesUpAPlace(job) ? "?" : "");
                            })
                            .collect(Collectors.joining(", ")))
                    .isEqualTo(moves);
        }
    }

    @Test
    void anOfferIsAcceptedUntilItsDeadlineAndAdmitsOnlyWhereTheJobDoes() {
        SignUpDetails offer = signUp(SignUpStatus.WAITLISTED).offeredUntil(START);

        assertThat(Move.ACCEPT.targetOf(job(), offer, START.minusMillis(1))).isEqualTo(SignUpStatus.PENDING);
        assertThat(Move.ACCEPT.targetOf(job("autoAdmit", true), offer, START.minusMillis(1)))
                .isEqualTo(SignUpStatus.ADMITTED);
        assertRefused(() -> Move.ACCEPT.targetOf(job(), offer, START)).contains("is EXPIRED");
    }

    @Test
    void anOfferTakesAPlaceAndAnEarlierDeadlineDoesNot() {
        SignUpDetails waiting = signUp(SignUpStatus.WAITLISTED);
        SignUpDetails offer = waiting.offeredUntil(END);

        assertThat(new SignUpsChanged.Change(waiting, offer, null).takesUpAPlace(job()))
                .isTrue();
        assertThat(new SignUpsChanged.Change(offer, offer.offeredUntil(START), null).takesUpAPlace(job()))
                .isFalse();
    }
}
