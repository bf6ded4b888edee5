package io.muster.staffing.planning;

import io.muster.platform.Caller;
import io.muster.platform.Right;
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
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.stream.LongStream;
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
        caller.require(Right.PLAN, jobReader.unitOf(caller, jobId));
        return transactions.change(caller, () -> {
            JobBatch batch = jobs.lock(
                    caller,
                    Stream.concat(Stream.of(jobId), jobReader.restOfSeries(jobId).stream())
                            .toList());
            Instant now = clock.instant();
            JobDetails first = batch.jobs().stream()
                    .filter(job -> job.id() == jobId)
                    .findAny()
                    .orElseThrow();
            caller.precondition().require(first);
            JobDraft model = first.draft().edited(changes, now);
            newJobs.check(model);
            var left = new ArrayList<LeftJob>();
            // A later job that has gone to another team is not this lead's.
            for (JobDetails job : batch.jobs().stream()
                    .filter(one -> caller.may(Right.PLAN, one.unit()))
                    .toList()) {
                if (job.status() == JobStatus.CANCELLED) {
                    left.add(new LeftJob(job, WhyLeft.CANCELLED));
                } else if (!job.startsAt().isAfter(now)) {
                    left.add(new LeftJob(job, WhyLeft.BEGUN));
                } else if (job.id() != jobId && !batch.followsSeries(job.id())) {
                    left.add(new LeftJob(job, WhyLeft.EDITED_ALONE));
                } else {
                    long strayed = job.id() == jobId || !changes.has("startsAt")
                            ? 0
                            : batch.drift(jobId) - batch.drift(job.id());
                    ObjectNode own = onAnotherDay(changes, model, daysBetween(first, model, job, strayed));
                    PlanResult.naming(job, () -> batch.edit(job.id(), own, true));
                }
            }
            return new PlanResult(batch.finish(), left);
        });
    }

    /**
     * How far the later job is to lie behind the edited one, which was moved so many days off its slot before. If the edit gives it another day,
     * their slots decide. If not, the later job keeps its day, unless it is nearer to its old time on the other.
     */
    private static long daysBetween(JobDetails first, JobDraft model, JobDetails later, long strayed) {
        long asTheyAre = ChronoUnit.DAYS.between(first.date(), later.date());
        LongStream choices = LocalDate.ofInstant(model.startsAt(), first.zone()).equals(first.date())
                ? LongStream.of(asTheyAre, asTheyAre + strayed)
                : LongStream.of(asTheyAre + strayed);
        return choices.boxed()
                .min(Comparator.comparing(days -> Duration.between(
                                later.startsAt(), model.movedBy(days).startsAt())
                        .abs()))
                .orElseThrow();
    }

    /** The same changes, with each of their times at the same local time so many days later. */
    static ObjectNode onAnotherDay(ObjectNode changes, JobDraft model, long days) {
        ObjectNode moved = Json.tree(model.movedBy(days));
        ObjectNode own = changes.deepCopy();
        JobField.all().stream()
                .filter(field -> days != 0 && field.holdsTimes() && changes.has(field.name()))
                .forEach(field -> own.set(field.name(), moved.get(field.name())));
        return own;
    }
}
