package io.muster.staffing.signup;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.staffing.job.JobStatus;

/** The reasons why a worker gets no place. */
public final class SignUpRefusals {
    private SignUpRefusals() {}

    public static Refusal full() {
        return Refusal.of(RefusalCode.JOB_FULL);
    }

    public static Refusal alreadySignedUp(long signUpId) {
        return Refusal.of(RefusalCode.ALREADY_SIGNED_UP).with("signUpId", signUpId);
    }

    public static Refusal notOpen(JobStatus status) {
        return Refusal.of(
                switch (status) {
                    case SCHEDULED -> RefusalCode.NOT_YET_OPEN;
                    case CANCELLED -> RefusalCode.NOT_OPEN_CANCELLED;
                    case OPEN, CLOSED -> RefusalCode.NOT_OPEN;
                });
    }

    public static Refusal shiftOver() {
        return Refusal.of(RefusalCode.SHIFT_OVER);
    }

    public static Refusal busy() {
        return Refusal.of(RefusalCode.TOO_MANY_SIGN_UPS);
    }

    public static Refusal illegal(SignUpDetails signUp, String move) {
        return Refusal.of(RefusalCode.ILLEGAL_TRANSITION, signUp.id(), signUp.status(), move)
                .with("signUpId", signUp.id())
                .with("signUpStatus", signUp.status());
    }
}
