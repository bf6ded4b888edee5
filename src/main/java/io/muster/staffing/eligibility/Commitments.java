package io.muster.staffing.eligibility;

import io.muster.staffing.job.JobDetails;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The places of the workers who have a ceiling, in the years of the jobs.
 *
 * @param expected what a job's scheduled hours would earn, before deductions
 */
public record Commitments(Map<Long, List<Place>> byWorker, LongFunction<Amount> expected) {
    /** Both are null for a job without pay. */
    public record Amount(
            @Nullable BigDecimal amount, @Nullable String currency) {}

    /** {@code amount} and {@code currency} are those of a finished shift, before its deductions. */
    public record Place(
            long signUpId,
            long workerId,
            long jobId,
            long organizationId,
            LocalDate startDate,
            boolean finished,
            @Nullable BigDecimal amount,
            @Nullable String currency) {}

    /** The others with the job's organization. Against a place that the worker has, only older sign-ups count, so that one too many does not flag them all. */
    Stream<Place> before(JobDetails job, long workerId) {
        List<Place> places = byWorker.getOrDefault(workerId, List.of());
        long own = places.stream()
                .filter(place -> place.jobId() == job.id())
                .mapToLong(Place::signUpId)
                .findAny()
                .orElse(Long.MAX_VALUE);
        return places.stream()
                .filter(place -> place.organizationId() == job.organizationId() && place.signUpId() < own);
    }

    BigDecimal payOf(Place place, String currency) {
        return place.finished() ? in(currency, place.amount(), place.currency()) : expectedOn(place.jobId(), currency);
    }

    BigDecimal expectedOn(long jobId, String currency) {
        Amount pay = expected.apply(jobId);
        return in(currency, pay.amount(), pay.currency());
    }

    private static BigDecimal in(String wanted, @Nullable BigDecimal amount, @Nullable String currency) {
        return amount != null && wanted.equals(currency) ? amount : BigDecimal.ZERO;
    }
}
