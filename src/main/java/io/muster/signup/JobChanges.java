package io.muster.signup;

import io.muster.job.JobDetails;
import io.muster.job.JobEvent;
import io.muster.platform.db.Sql;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a change to a job means for its sign-ups. */
@ApplicationScoped
class JobChanges {
    @Inject
    SignUpStore signUps;

    @Inject
    Ledger ledger;

    @Inject
    Waitlist waitlist;

    @Inject
    Notices notices;

    @Inject
    Sql sql;

    void follow(@Observes @Priority(2) JobEvent.Changed event) {
        for (JobEvent.Revision revision : event.revisions()) {
            JobDetails before = revision.before();
            JobDetails job = revision.after();
            if (event.kind() == JobEvent.Kind.CANCELLED) {
                // Those who have checked in or finished stay as they are: they have worked.
                ledger.moveAll(
                        job,
                        signUps.inStates(job.id(), SignUpStatus.where(from -> from.canBecome(SignUpStatus.CANCELLED))),
                        SignUpStatus.CANCELLED,
                        event.actorId());
            } else if (before != null) {
                if (!before.startsAt().equals(job.startsAt())) {
                    sql.update("UPDATE sign_up SET reminded = FALSE WHERE job_id = ?", job.id());
                }
                if (!termsOf(before).equals(termsOf(job))) {
                    notices.changed(before, job);
                }
                waitlist.settle(job);
            }
        }
    }

    private static List<@Nullable Object> termsOf(JobDetails job) {
        return Arrays.asList(job.startsAt(), job.endsAt(), job.location(), job.hourlyRate(), job.currency());
    }
}
