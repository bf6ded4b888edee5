package io.muster.staffing.planning;

import static java.util.Objects.requireNonNullElse;

import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.json.Json;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Paragraphs;
import io.muster.staffing.job.JobBatch;
import io.muster.staffing.job.JobCopies;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.job.Jobs;
import io.muster.staffing.planning.PlanResult.LeftJob;
import io.muster.staffing.planning.PlanResult.WhyLeft;
import io.muster.staffing.planning.Selections.JobSelection;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** One step on many jobs, all or none. A cancelled job is left and listed. */
@ApplicationScoped
public class BulkEdits {
    private static final int YEAR = 366;

    /** The jobs for a step. Only an invitation has a {@code text}, in the caller's own words. */
    public record PlanStep(
            JobSelection jobs,
            @Size(max = 2000) @Paragraphs @Nullable String text) {
        public PlanStep(JobSelection jobs) {
            this(jobs, null);
        }
    }

    /** Whole {@code days} keep the local times across a clock change. Negative numbers move jobs earlier. */
    public record PlanMove(
            JobSelection jobs,
            @Min(-YEAR) @Max(YEAR) @Nullable Integer days,
            @Min(-1440) @Max(1440) @Nullable Integer minutes) {}

    /** The number of places that each is to have. */
    public record PlanResize(
            JobSelection jobs,
            @NotNull @Min(0) @Max(1_000_000) Integer capacity) {}

    /** Each copy is so many {@code days} after its original. */
    public record PlanCopy(
            JobSelection jobs,
            @NotNull @Min(-YEAR) @Max(YEAR) Integer days) {}

    private interface JobChange {
        /** Returns why it has left the job, if it has. */
        Optional<WhyLeft> on(JobBatch batch, JobDetails job);
    }

    @Inject
    Selections selections;

    @Inject
    Jobs jobs;

    @Inject
    JobCopies jobCopies;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Clock clock;

    @Inject
    JobReader jobReader;

    /** Sign-up is open from now, whether it was closed or had yet to open. */
    public PlanResult open(Caller caller, long organizationId, PlanStep input) {
        return run(caller, selections.jobsIn(caller, Right.PLAN, organizationId, input.jobs()), (batch, job) -> {
            Instant now = clock.instant();
            if (!now.isBefore(job.signUpEnds())) {
                return Optional.of(WhyLeft.PAST_CLOSING);
            } else if (job.opensAt() != null && job.opensAt().isAfter(now)) {
                batch.edit(job.id(), changes().putNull("opensAt"), true);
            }
            batch.reopen(job.id());
            return Optional.empty();
        });
    }

    public PlanResult close(Caller caller, long organizationId, PlanStep input) {
        return run(caller, selections.jobsIn(caller, Right.PLAN, organizationId, input.jobs()), (batch, job) -> {
            batch.close(job.id());
            return Optional.empty();
        });
    }

    /** A job that has begun is left: people are at work there, or have been. */
    public PlanResult cancel(Caller caller, long organizationId, PlanStep input) {
        return run(
                caller,
                selections.jobsIn(caller, Right.PLAN, organizationId, input.jobs()),
                (batch, job) -> unlessBegun(job, () -> batch.cancel(job.id())));
    }

    /** Leaves a job that has begun. {@code seen} has the starts that the caller saw, by job; if one is different by now, nothing moves. */
    public PlanResult move(Caller caller, long organizationId, PlanMove input, Map<Long, Instant> seen) {
        List<JobDetails> selected = selections.jobsIn(caller, Right.PLAN, organizationId, input.jobs());
        inputs.check(input);
        int days = requireNonNullElse(input.days(), 0);
        Duration rest = Duration.ofMinutes(requireNonNullElse(input.minutes(), 0));
        if (days == 0 && rest.isZero()) {
            throw Refusal.invalid("minutes", "must be given, or else days");
        }
        Predicate<JobDetails> together = withItsWholeSeries(selected);
        return run(
                caller,
                selected,
                (batch, job) -> unlessBegun(job, () -> {
                    JobDraft later = job.draft().movedBy(days);
                    if (!seen.getOrDefault(job.id(), job.startsAt()).equals(job.startsAt())) {
                        throw Refusal.of(RefusalCode.JOB_MOVED_SINCE_SHOWN);
                    } else if (!later.startsAt().plus(rest).isAfter(clock.instant())) {
                        throw Refusal.of(RefusalCode.MOVED_INTO_PAST, job.id());
                    }
                    batch.edit(
                            job.id(),
                            changes()
                                    .put("startsAt", later.startsAt().plus(rest).toString())
                                    .put("endsAt", later.endsAt().plus(rest).toString()),
                            together.test(job));
                }));
    }

    public PlanResult resize(Caller caller, long organizationId, PlanResize input) {
        List<JobDetails> selected = selections.jobsIn(caller, Right.PLAN, organizationId, input.jobs());
        inputs.check(input);
        Predicate<JobDetails> together = withItsWholeSeries(selected);
        return run(caller, selected, (batch, job) -> {
            batch.edit(job.id(), changes().put("capacity", input.capacity()), together.test(job));
            return Optional.empty();
        });
    }

    /** Without their sign-ups. Safe to repeat: a job whose copy exists is left. */
    public PlanResult copy(Caller caller, long organizationId, PlanCopy input) {
        List<JobDetails> selected = selections.jobsIn(caller, Right.PLAN, organizationId, input.jobs());
        inputs.check(input);
        return transactions.change(caller, () -> {
            Map<Long, JobDetails> copies = jobCopies.copyAll(
                    caller,
                    organizationId,
                    selected.stream()
                            .filter(job -> whyNoCopy(job, input.days()).isEmpty())
                            .map(JobDetails::id)
                            .toList(),
                    input.days());
            return new PlanResult(
                    copies.values().stream().sorted(JobDetails.BY_START).toList(),
                    selected.stream()
                            .filter(job -> !copies.containsKey(job.id()))
                            .map(job -> new LeftJob(
                                    job, whyNoCopy(job, input.days()).orElse(WhyLeft.COPY_EXISTS)))
                            .toList(),
                    List.of());
        });
    }

    private PlanResult run(Caller caller, List<JobDetails> selected, JobChange change) {
        return transactions.change(caller, () -> {
            JobBatch batch =
                    jobs.lock(caller, selected.stream().map(JobDetails::id).toList());
            var left = new ArrayList<LeftJob>();
            for (JobDetails job : batch.jobs()) {
                PlanResult.naming(
                        job,
                        () -> (job.status() == JobStatus.CANCELLED
                                        ? Optional.of(WhyLeft.CANCELLED)
                                        : change.on(batch, job))
                                .ifPresent(why -> left.add(new LeftJob(job, why))));
            }
            return new PlanResult(batch.finish(), left);
        });
    }

    private Optional<WhyLeft> whyNoCopy(JobDetails job, int days) {
        return job.status() == JobStatus.CANCELLED
                ? Optional.of(WhyLeft.CANCELLED)
                : Optional.of(WhyLeft.COPY_IN_THE_PAST)
                        .filter(why -> !job.draft().movedBy(days).startsAt().isAfter(clock.instant()));
    }

    /** A step on all the coming jobs of a series leaves them a series. */
    private Predicate<JobDetails> withItsWholeSeries(List<JobDetails> selected) {
        Set<Long> partial = jobReader.seriesBeyond(selected);
        return job -> job.seriesId() != null && !partial.contains(job.seriesId());
    }

    private Optional<WhyLeft> unlessBegun(JobDetails job, Runnable step) {
        if (!job.startsAt().isAfter(clock.instant())) {
            return Optional.of(WhyLeft.BEGUN);
        }
        step.run();
        return Optional.empty();
    }

    private static ObjectNode changes() {
        return Json.parse(new byte[0]);
    }
}
