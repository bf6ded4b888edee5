package io.muster.staffing.job;

import com.google.common.collect.Streams;
import io.muster.platform.Remit;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Narrows a list of jobs. Null does not narrow, and case and accents do not count.
 *
 * @param from the first day on which a job may start, in its own zone
 * @param to the last such day
 * @param available whether a job is open and has a free place
 * @param on a day of which the job takes up some time, in its own zone
 * @param text words of the title, the role or the location
 */
public record JobFilter(
        @Nullable Long organizationId,
        @Nullable LocalDate from,
        @Nullable LocalDate to,
        @Nullable Boolean available,
        @Nullable LocalDate on,
        @Nullable String text,
        @Nullable String location,
        @Nullable String role,
        @Nullable Set<Long> teamIds) {
    public JobFilter {
        text = Texts.tidyOrNull(text);
        location = Texts.tidyOrNull(location);
        role = Texts.tidyOrNull(role);
    }

    public JobFilter(
            @Nullable Long organizationId,
            @Nullable LocalDate from,
            @Nullable LocalDate to,
            @Nullable Boolean available) {
        this(organizationId, from, to, available, null, null, null, null, null);
    }

    /** The jobs within a caller's remit. */
    public static JobFilter within(Remit remit, @Nullable LocalDate from, @Nullable LocalDate to) {
        return new JobFilter(remit.organizationId(), from, to, null, null, null, null, null, remit.teamIds());
    }

    public boolean accepts(JobDetails job) {
        return (organizationId == null || organizationId == job.organizationId())
                && (teamIds == null || (job.teamId() != null && teamIds.contains(job.teamId())))
                && (from == null || !job.date().isBefore(from))
                && (to == null || !job.date().isAfter(to))
                && (available == null || available == (job.status() == JobStatus.OPEN && job.remaining() > 0))
                && (on == null || (!job.date().isAfter(on) && !job.lastDay().isBefore(on)))
                && (text == null || Search.ofWords(text).finds(job.draft().searchText()))
                && (location == null || Search.locationKey(location).equals(Search.locationKey(job.location())))
                && (role == null || Search.roleKey(role).equals(Search.roleKey(job.role())));
    }

    /** The {@code LIKE} patterns that a job's search text must all match. */
    List<String> patterns() {
        return Streams.concat(
                        Stream.ofNullable(text)
                                .flatMap(
                                        typed -> Stream.of(Search.ofWords(typed).patterns()))
                                .map(String::valueOf),
                        Stream.ofNullable(role).map(name -> "%\n" + Search.escaped(Search.roleKey(name)) + "\n%"),
                        Stream.ofNullable(location).map(name -> "%\n" + Search.escaped(Search.locationKey(name))))
                .toList();
    }
}
