package io.muster.staffing.signup;

import io.muster.staffing.job.JobStatus;
import io.muster.platform.Refusal;

/** The reasons why a worker gets no place. */
public final class SignUpRefusals {
    private SignUpRefusals() {}

    public static Refusal full() {
        return Refusal.conflict("job-full", "Every place on this job is taken.");
    }

    public static Refusal alreadySignedUp(long signUpId) {
        return Refusal.conflict("already-signed-up", "The worker has already signed up for this job.")
                .with("signUpId", signUpId);
    }

    public static Refusal notOpen(JobStatus status) {
        return Refusal.conflict(
                "not-open",
                switch (status) {
                    case SCHEDULED -> "Sign-up for this job has not opened yet.";
                    case CANCELLED -> "The job is cancelled.";
                    case OPEN, CLOSED -> "Sign-up for this job is closed.";
                });
    }

    public static Refusal shiftOver() {
        return Refusal.conflict("shift-over", "The shift is over, so only a coordinator can change this sign-up.");
    }

    public static Refusal busy() {
        return Refusal.busy("Too many sign-ups are waiting. Try again in a moment.");
    }

    public static Refusal illegal(SignUpDetails signUp, String move) {
        return Refusal.conflict(
                        "illegal-transition",
                        "Sign-up " + signUp.id() + " is " + signUp.status() + ", which does not allow " + move + ".")
                .with("signUpId", signUp.id())
                .with("signUpStatus", signUp.status());
    }
}
