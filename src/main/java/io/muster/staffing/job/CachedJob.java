package io.muster.staffing.job;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** All about a job that changes only when a coordinator changes it, which is what may be cached for long. */
record CachedJob(
        long id,
        JobDraft draft,
        LocalDate date,
        boolean closed,
        boolean cancelled,
        @Nullable Long seriesId,
        @Nullable String seedHash,
        @Nullable String seed,
        @Nullable String externalId) {
    /** The two are read together, so that a job is never shown with more places free than it has. */
    record Places(int capacity, int remaining) {}

    JobDetails details(Instant now, Places places) {
        Instant closing = requireNonNullElse(draft.closesAt(), draft.startsAt());
        return new JobDetails(
                id,
                draft,
                date,
                closing,
                JobStatus.at(now, draft.signUpBegins(), draft.signUpEnds(), closed, cancelled),
                Boolean.TRUE.equals(draft.autoAdmit()),
                places.capacity(),
                places.remaining(),
                seriesId,
                seedHash,
                seed,
                externalId,
                null);
    }
}
