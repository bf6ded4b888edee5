package io.muster.staffing.eligibility;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The workers' live sign-ups on the jobs in question, and on others during those. */
public record Bookings(Map<Long, List<Booking>> byWorker) {
    /** {@code hasPlace} is false on a waitlist, after a rejection or a no-show, on a cancelled job, and once a job of many days is finished. */
    public record Booking(
            long signUpId,
            long jobId,
            long organizationId,
            boolean hasPlace,
            Instant startsAt,
            Instant endsAt,
            Set<String> overridden) {}

    public List<Booking> of(long workerId) {
        return byWorker.getOrDefault(workerId, List.of());
    }

    /** The id of the worker's sign-up for the job. */
    public Optional<Long> signUpFor(long jobId, long workerId) {
        return of(workerId).stream()
                .filter(booking -> booking.jobId() == jobId)
                .map(Booking::signUpId)
                .findAny();
    }

    /** The {@link Objection#fingerprint}s of what a coordinator has overridden for the worker's sign-up on the job. */
    public Set<String> overridden(long jobId, long workerId) {
        return of(workerId).stream()
                .filter(booking -> booking.jobId() == jobId)
                .map(Booking::overridden)
                .findAny()
                .orElse(Set.of());
    }
}
