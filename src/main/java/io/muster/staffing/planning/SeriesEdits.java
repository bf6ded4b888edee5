package io.muster.staffing.planning;

import io.muster.platform.Caller;
import io.muster.platform.Transactions;
import io.muster.platform.json.Json;
import io.muster.staffing.job.JobBatch;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.JobField;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.job.Jobs;
import io.muster.staffing.job.NewJobs;
import io.muster.staffing.planning.PlanResult.LeftJob;
import io.muster.staffing.planning.PlanResult.WhyLeft;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Edits a job and the later ones of its series. */
@ApplicationScoped
public class SeriesEdits {
    @Inject
    JobReader jobReader;

    @Inject
    Jobs jobs;

    @Inject
    NewJobs newJobs;

    @Inject
    Transactions transactions;

    @Inject
    Clock clock;

    /** All or none. A job that has begun, is cancelled or was edited by itself is left and listed. */
    public PlanResult edit(Caller caller, long jobId, ObjectNode changes) {
        caller.requireCoordinatorOf(jobReader.organizationOf(caller, jobId));
        return transactions.change(caller, () -> {
            JobBatch batch = jobs.lock(
                    caller.accountId(),
                    Stream.concat(Stream.of(jobId), jobReader.restOfSeries(jobId).stream())
                            .toList());
            Instant now = clock.instant();
            JobDetails first = batch.jobs().stream()
                    .filter(job -> job.id() == jobId)
                    .findAny()
                    .orElseThrow();
            JobDraft model = first.draft().edited(changes, now);
            newJobs.check(model);
            var left = new ArrayList<LeftJob>();
            for (JobDetails job : batch.jobs()) {
                if (job.status() == JobStatus.CANCELLED) {
                    left.add(new LeftJob(job, WhyLeft.CANCELLED));
                } else if (!job.startsAt().isAfter(now)) {
                    left.add(new LeftJob(job, WhyLeft.BEGUN));
                } else if (job.id() != jobId && !batch.followsSeries(job.id())) {
                    left.add(new LeftJob(job, WhyLeft.EDITED_ALONE));
                } else {
                    ObjectNode own = onAnotherDay(changes, model, ChronoUnit.DAYS.between(first.date(), job.date()));
                    PlanResult.naming(job, () -> batch.edit(job.id(), own, true));
                }
            }
            return new PlanResult(batch.finish(), left);
        });
    }

    /** The same changes, with each of their times at the same local time so many days later. */
    static ObjectNode onAnotherDay(ObjectNode changes, JobDraft model, long days) {
        ObjectNode moved = Json.tree(model.movedBy(days));
        ObjectNode own = changes.deepCopy();
        JobField.all().stream()
                .filter(field -> days != 0 && field.kind() == JobField.Kind.MOMENT && changes.has(field.name()))
                .forEach(field -> own.set(field.name(), moved.get(field.name())));
        return own;
    }
}
