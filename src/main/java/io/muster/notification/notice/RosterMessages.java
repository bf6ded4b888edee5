package io.muster.notification.notice;

import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Paragraphs;
import io.muster.platform.text.SingleLine;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.planning.Selections;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A coordinator's own words to a job's workers. */
@ApplicationScoped
public class RosterMessages {
    /** A notice to everybody who has a place, and to the waitlist if that is asked for. */
    public record RosterMessage(
            @NotBlank @Size(max = 200) @SingleLine String subject,
            @NotBlank @Size(max = 10_000) @Paragraphs String text,
            @Nullable Boolean includeWaitlist) {}

    /** One message to the workers of many jobs. */
    public record PlanMessage(
            Selections.JobSelection jobs,
            String subject,
            String text,
            @Nullable Boolean includeWaitlist) {}

    /** How many were told. */
    public record Recipients(int recipients) {}

    @Inject
    SignUpStore signUps;

    @Inject
    ShiftNotices notices;

    @Inject
    JobReader jobs;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Workloads workloads;

    @Inject
    Selections selections;

    public Recipients write(Caller caller, long jobId, RosterMessage message) {
        caller.require(Right.PLAN, jobs.unitOf(caller, jobId));
        return write(caller, List.of(jobs.get(jobId)), message);
    }

    /** Somebody who is on several of the jobs is told once. */
    public Recipients writeAll(Caller caller, long organizationId, PlanMessage input) {
        return write(
                caller,
                selections.jobsIn(caller, Right.PLAN, organizationId, input.jobs()),
                new RosterMessage(input.subject(), input.text(), input.includeWaitlist()));
    }

    private Recipients write(Caller caller, List<JobDetails> selected, RosterMessage message) {
        inputs.check(message);
        boolean waitlist = Boolean.TRUE.equals(message.includeWaitlist());
        List<SignUpStatus> states =
                SignUpStatus.where(status -> status.occupiesPlace() || (waitlist && status == SignUpStatus.WAITLISTED));
        return workloads.run(
                Workload.MESSAGES,
                () -> transactions.change(caller, () -> {
                    var told = new HashSet<Long>();
                    for (JobDetails job : selected) {
                        notices.send(
                                NoticeKind.MESSAGE,
                                job,
                                signUps.inStates(job.id(), states).stream()
                                        .filter(signUp -> told.add(signUp.workerId()))
                                        .toList(),
                                Map.of("subject", message.subject(), "text", message.text()));
                    }
                    return new Recipients(told.size());
                }));
    }
}
