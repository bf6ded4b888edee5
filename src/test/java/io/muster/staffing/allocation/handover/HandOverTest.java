package io.muster.staffing.allocation.handover;

import static io.muster.testing.Examples.START;
import static io.muster.testing.Examples.signUp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.staffing.allocation.handover.HandOverDetails.HandOverStatus;
import io.muster.staffing.signup.SignUpStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class HandOverTest {
    private final HandOver handOver = new HandOver(1, signUp(SignUpStatus.ADMITTED), null, null, false, START);

    @Test
    void aWithdrawalCanBeRepeatedAndNothingElseFollowsIt() {
        assertThat(handOver.withdraw()).isTrue();

        assertThat(handOver.withdraw()).isFalse();
        assertThat(handOver.lapse()).isFalse();
        assertClosed(handOver::decline, HandOverStatus.WITHDRAWN);
        assertClosed(handOver::take, HandOverStatus.WITHDRAWN);
    }

    @Test
    void itIsTakenOnceAndDoesNotLapseWithThePlaceThatMoves() {
        handOver.take();

        assertThat(handOver.lapse()).isFalse();
        assertClosed(handOver::take, HandOverStatus.TAKEN);
        assertClosed(handOver::withdraw, HandOverStatus.TAKEN);
    }

    @Test
    void onlyOneThatWasTakenCanBeRefused() {
        assertThat(assertThrows(Refusal.class, handOver::refuse).code()).isEqualTo(RefusalCode.NOTHING_TO_APPROVE);

        handOver.take();
        handOver.refuse();

        assertClosed(handOver::take, HandOverStatus.REFUSED);
    }

    @Test
    void itCannotBeTakenTooLateEvenBeforeItHasLapsed() {
        assertClosed(() -> handOver.requireTakeable(false), HandOverStatus.OPEN);

        assertThat(handOver.lapse()).isTrue();
        assertClosed(handOver::take, HandOverStatus.ENDED);
    }

    @Test
    void aCallForSwapsCannotBeTaken() {
        var call = new HandOver(1, signUp(SignUpStatus.ADMITTED), null, null, true, START);

        assertThat(assertThrows(Refusal.class, call::take).code()).isEqualTo(RefusalCode.SWAP_ONLY);
    }

    private static void assertClosed(Executable change, HandOverStatus status) {
        Refusal refusal = assertThrows(Refusal.class, change);
        assertThat(refusal.code()).isEqualTo(RefusalCode.HAND_OVER_CLOSED);
        assertThat(refusal.facts()).containsEntry("handOverStatus", status);
    }
}
