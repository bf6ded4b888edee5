package io.muster.signup;

import io.muster.job.JobStatus;
import io.muster.platform.Refusal;

/** The reasons why a worker gets no place. */
final class Refusals {
    private Refusals() {}

    static Refusal full() {
        return Refusal.conflict("job-full", "Every place on this job is taken.");
    }

    static Refusal alreadySignedUp(long signUpId) {
        return Refusal.conflict("already-signed-up", "The worker has already signed up for this job.")
                .with("signUpId", signUpId);
    }

    static Refusal overlap(long otherJobId) {
        return Refusal.conflict("overlap", "The worker has a place on job " + otherJobId + " at the same time.")
                .with("overlappingJobId", otherJobId);
    }

    static Refusal notOpen(JobStatus status) {
        return Refusal.conflict(
                "not-open",
                switch (status) {
                    case SCHEDULED -> "Sign-up for this job has not opened yet.";
                    case CANCELLED -> "The job is cancelled.";
                    case OPEN, CLOSED -> "Sign-up for this job is closed.";
                });
    }

    static Refusal busy() {
        return Refusal.busy("Too many sign-ups are waiting. Try again in a moment.");
    }

    static Refusal illegal(SignUp signUp, String move) {
        return Refusal.conflict(
                        "illegal-transition",
                        "Sign-up " + signUp.id() + " is " + signUp.status() + ", which does not allow " + move + ".")
                .with("signUpId", signUp.id())
                .with("signUpStatus", signUp.status());
    }
}
