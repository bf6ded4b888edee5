package io.muster.attendance.door;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import io.muster.attendance.timerecord.Punch;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What a scan of a site's code means for a worker.
 *
 * @param done they have just taken this step, so the scan only repeats it
 */
public record DueStep(JobDetails job, SignUpDetails signUp, Punch.PunchKind kind, boolean done) {
    static final Duration BEFORE = Duration.ofHours(1);
    static final Duration AFTER = Duration.ofHours(4);
    private static final Duration JUST = Duration.ofMinutes(15);

    /** Empty if their shift has no step at this time. */
    static Optional<DueStep> on(JobDetails job, SignUpDetails signUp, Instant now) {
        Instant in = signUp.checkedInAt();
        Instant out = signUp.finishedAt();
        if (in == null) {
            return signUp.status().canBecome(SignUpStatus.CHECKED_IN)
                            && !job.isOver(now)
                            && job.hasBegun(now.plus(BEFORE))
                    ? Optional.of(new DueStep(job, signUp, Punch.PunchKind.IN, false))
                    : Optional.empty();
        } else if (out != null) {
            // Somebody who checked out by a slip, and worked on, can do so again. The two times then need a review.
            return Optional.of(new DueStep(
                    job,
                    signUp,
                    Punch.PunchKind.OUT,
                    now.isBefore(out.plus(JUST)) || job.isOver(out.plus(JUST)) || job.status() == JobStatus.CANCELLED));
        }
        boolean arrived = now.isBefore(Comparators.min(
                        job.endsAt(), Comparators.max(in, job.startsAt()).plus(JUST)))
                || now.isBefore(in.plusSeconds(60));
        return Optional.of(new DueStep(job, signUp, arrived ? Punch.PunchKind.IN : Punch.PunchKind.OUT, arrived));
    }

    /**
     * Of several shifts: one that they have just come to, else the step whose planned time is nearest, else the shift that they left last.
     * A second tap on the way out must not begin a shift that is still far off.
     */
    static Optional<DueStep> among(List<DueStep> steps, Instant now) {
        Optional<DueStep> left = steps.stream()
                .filter(step -> step.done && step.kind == Punch.PunchKind.OUT)
                .max(Comparator.comparing(DueStep::leftAt));
        boolean justLeft =
                left.filter(step -> now.isBefore(step.leftAt().plus(JUST))).isPresent();
        return steps.stream()
                .filter(step -> step.done && step.kind == Punch.PunchKind.IN)
                .findFirst()
                .or(() -> steps.stream()
                        .filter(step -> !step.done
                                && (!justLeft
                                        || (step.kind == Punch.PunchKind.IN && step.job.hasBegun(now.plus(JUST)))))
                        .min(Comparator.comparing((DueStep step) ->
                                        Duration.between(step.planned(), now).abs())
                                .thenComparing(step -> step.job.startsAt())))
                .or(() -> left);
    }

    private Instant planned() {
        return kind == Punch.PunchKind.IN ? job.startsAt() : job.endsAt();
    }

    private Instant leftAt() {
        return requireNonNull(signUp.finishedAt());
    }
}
