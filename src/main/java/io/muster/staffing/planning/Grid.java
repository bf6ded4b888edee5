package io.muster.staffing.planning;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import io.muster.staffing.job.JobDetails;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Jobs in rows by location or by worker, for some days. It reads nothing. */
public record Grid(List<LocalDate> days, List<GridRow> rows, int firstHour, int hours) {
    private static final int QUARTER = 15;

    /** A day's axis ends at noon of the next day at the latest. */
    private static final int LAST_HOUR = 36;

    /** Somebody who has a place on these jobs. */
    public record Worker(long id, String name, Set<Long> jobIds) {}

    /** A location, whose name is empty for the jobs without one, or a worker. {@code minutes} are the scheduled ones. */
    public record GridRow(String name, @Nullable Long workerId, List<JobDetails> jobs, int open, long minutes) {
        /** Whether a worker's row has another job at the same time. */
        public boolean clashes(JobDetails job) {
            return workerId != null
                    && jobs.stream()
                            .anyMatch(other -> other.id() != job.id()
                                    && other.startsAt().isBefore(job.endsAt())
                                    && other.endsAt().isAfter(job.startsAt()));
        }

        public List<JobDetails> on(LocalDate day) {
            return jobs.stream().filter(job -> job.date().equals(day)).toList();
        }
    }

    /** Spellings of one location share a row, under the first. The jobs are in order of start. */
    public static Grid byLocation(List<LocalDate> days, List<JobDetails> jobs) {
        return of(
                days,
                jobs,
                jobs.stream()
                        .collect(Collectors.groupingBy(
                                job -> Search.locationKey(job.location()), TreeMap::new, Collectors.toList()))
                        .values()
                        .stream()
                        .map(there -> row(Texts.tidy(there.get(0).location()), null, there))
                        .toList());
    }

    public static Grid byWorker(List<LocalDate> days, List<JobDetails> jobs, List<Worker> workers) {
        Map<Long, JobDetails> byId = Maps.uniqueIndex(jobs, JobDetails::id);
        return of(
                days,
                jobs,
                workers.stream()
                        .sorted(Comparator.comparing((Worker worker) -> Search.fold(worker.name()))
                                .thenComparing(Worker::id))
                        .map(worker -> row(
                                worker.name(),
                                worker.id(),
                                worker.jobIds().stream()
                                        .map(byId::get)
                                        .sorted(JobDetails.BY_START)
                                        .toList()))
                        .toList());
    }

    public int openOn(LocalDate day) {
        return rows.stream()
                .flatMap(row -> row.on(day).stream())
                .distinct()
                .mapToInt(JobDetails::open)
                .sum();
    }

    /** The hours of the clock that a day's axis shows. */
    public List<Integer> axis() {
        return IntStream.range(firstHour, firstHour + hours)
                .map(hour -> hour % 24)
                .boxed()
                .toList();
    }

    /** The job's first quarter of an hour on that axis, counting from 1. */
    public int firstQuarter(JobDetails job) {
        return (minuteOf(job, job.startsAt()) - firstHour * 60) / QUARTER + 1;
    }

    public int quarters(JobDetails job) {
        return Math.max(1, (minuteOf(job, job.endsAt()) - firstHour * 60) / QUARTER + 1 - firstQuarter(job));
    }

    private static Grid of(List<LocalDate> days, List<JobDetails> jobs, List<GridRow> rows) {
        int first = jobs.stream()
                .mapToInt(job -> minuteOf(job, job.startsAt()) / 60)
                .min()
                .orElse(0);
        int last = jobs.stream()
                .mapToInt(job -> (minuteOf(job, job.endsAt()) + 59) / 60)
                .max()
                .orElse(0);
        return new Grid(days, rows, first, Math.max(1, last - first));
    }

    private static GridRow row(String name, @Nullable Long workerId, List<JobDetails> jobs) {
        return new GridRow(
                name,
                workerId,
                jobs,
                jobs.stream().mapToInt(JobDetails::open).sum(),
                jobs.stream()
                        .mapToLong(job ->
                                Duration.between(job.startsAt(), job.endsAt()).toMinutes()
                                        - requireNonNullElse(job.draft().breakMinutes(), 0))
                        .sum());
    }

    /** On the local clock, since the midnight before the job's start. */
    private static int minuteOf(JobDetails job, Instant time) {
        return (int) Math.min(
                LAST_HOUR * 60L,
                ChronoUnit.MINUTES.between(job.date().atStartOfDay(), LocalDateTime.ofInstant(time, job.zone())));
    }
}
