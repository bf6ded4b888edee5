package io.muster.staffing.signup;

import static io.muster.testing.Examples.END;
import static io.muster.testing.Examples.START;
import static io.muster.testing.Examples.signUp;
import static io.muster.testing.Refused.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.CharMatcher;
import io.muster.money.wages.Wages;
import io.muster.staffing.job.PayTerms;
import io.muster.staffing.signup.SignUpsChanged.Cause;
import io.muster.staffing.signup.SignUpsChanged.Change;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SignUpTest {
    private static final PayTerms HOURLY = PayTerms.hourly(new BigDecimal("17.25"), "EUR");

    @ParameterizedTest
    @EnumSource(SignUpStatus.class)
    void eachStateKeepsOnlyWhatBelongsToIt(SignUpStatus next) {
        SignUpDetails everything =
                signUp(SignUpStatus.WAITLISTED).offeredUntil(START).attended(START, END, earned(HOURLY));

        SignUpDetails after = new SignUp(everything).enter(next, "why").details(null);

        assertThat(after.status()).isEqualTo(next);
        assertThat(after.reason()).isEqualTo("why");
        assertThat(after.offerExpiresAt()).isEqualTo(next == SignUpStatus.OFFERED ? START : null);
        assertThat(after.checkedInAt())
                .isEqualTo(
                        Set.of(SignUpStatus.CHECKED_IN, SignUpStatus.FINISHED).contains(next) ? START : null);
        assertThat(after.finishedAt()).isEqualTo(next == SignUpStatus.FINISHED ? END : null);
        assertThat(after.pay()).isEqualTo(next == SignUpStatus.FINISHED ? earned(HOURLY) : null);
    }

    @Test
    void anOfferForgetsTheReasonOfTheLastChange() {
        SignUpDetails declined = signUp(SignUpStatus.OFFERED).movedTo(SignUpStatus.CANCELLED, "ill");

        assertThat(declined.offeredUntil(END).reason()).isNull();
    }

    @Test
    void onlyAnUndoGoesAgainstTheTableOfMoves() {
        SignUpDetails rejected = signUp(SignUpStatus.REJECTED);
        SignUpDetails pending = rejected.movedTo(SignUpStatus.PENDING, null);

        assertRefused(() -> new SignUp(rejected).apply(new Change(rejected, pending, null)))
                .contains("is REJECTED", "becoming PENDING");
        assertThat(new SignUp(rejected)
                        .apply(new Change(rejected, pending, null, Cause.UNDO))
                        .details(null))
                .isEqualTo(pending);
    }

    @ParameterizedTest
    @EnumSource(Cause.class)
    void aChangeFromAnotherStateIsRefusedWhateverItsCause(Cause cause) {
        SignUpDetails seen = signUp(SignUpStatus.PENDING);
        var cancel = new Change(seen, seen.movedTo(SignUpStatus.CANCELLED, null), null, cause);

        assertRefused(() -> new SignUp(signUp(SignUpStatus.ADMITTED)).apply(cancel))
                .contains("is ADMITTED");
    }

    @Test
    void aFinishKeepsItsPayWithOrWithoutFurtherTerms() {
        SignUpDetails atWork = signUp(SignUpStatus.CHECKED_IN).attended(START, null, null);
        for (PayTerms terms : List.of(
                PayTerms.hourly(null, null), HOURLY, HOURLY.with("EUR", null, BigDecimal.TEN, BigDecimal.ONE))) {
            SignUpDetails finished = atWork.movedTo(SignUpStatus.FINISHED, null)
                    .attended(START, END, earned(terms).inRun(4L));

            SignUp changed = new SignUp(atWork).apply(new Change(atWork, finished, null));

            assertThat(changed.details(4L)).isEqualTo(finished);
            assertThat(changed.values(changed.details(null)))
                    .hasSize(CharMatcher.is('?').countIn(SignUp.ASSIGNMENTS));
        }
    }

    private static Pay earned(PayTerms terms) {
        return Wages.earned(terms, START, END, new Wages.Work(START, END, 30, null));
    }
}
