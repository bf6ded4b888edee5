package io.muster.staffing.signup;

import static java.util.Objects.requireNonNull;

import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.List;

/** Cancels the sign-ups of a job that is cancelled. Those who are at work are finished, and those who have finished stay. */
@ApplicationScoped
class CancelledJobs {
    @Inject
    SignUpStore signUps;

    @Inject
    SignUpWriter writer;

    @Inject
    Timekeeping timekeeping;

    void follow(@Observes @Priority(JobEvent.Changed.ACT) JobEvent.Changed event) {
        if (event.kind() == JobEvent.Kind.CANCELLED) {
            List<SignUpStatus> cancellable = SignUpStatus.where(from -> from.canBecome(SignUpStatus.CANCELLED));
            for (JobEvent.Revision revision : event.revisions()) {
                JobDetails job = revision.after();
                writer.moveAll(job, signUps.inStates(job.id(), cancellable), SignUpStatus.CANCELLED, event.actorId());
                timekeeping.release(
                        job,
                        signUps.inStates(job.id(), List.of(SignUpStatus.CHECKED_IN)),
                        requireNonNull(event.actorId()));
            }
        }
    }
}
