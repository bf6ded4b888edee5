package io.muster.staffing.job;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import io.muster.people.organization.Feature;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Inputs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import java.time.Clock;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Copies a job to other days. Times stay as they read on the local clock, across daylight-saving changes. */
@ApplicationScoped
public class JobCopies {
    private static final int MOST = 366;

    /** In days from its original. */
    private static final int NEXT_YEAR = 300;

    /** The day on which the copy starts, in the job's zone. */
    public record Copy(@NotNull LocalDate date) {}

    /**
     * Either the {@code dates}, or every day after the job's own up to {@code until} that is one of the {@code weekdays}.
     *
     * @param skipExisting leaves out the days that have a copy of the job already, or a job just like it
     */
    public record Repeat(
            @Nullable List<LocalDate> dates,
            @Nullable LocalDate until,
            @Nullable List<DayOfWeek> weekdays,
            @Nullable Boolean skipExisting,
            @Nullable Boolean dryRun) {}

    /** The new jobs, in order of start, and the days that were left out. On a dry run each job has the id 0. */
    public record Copies(List<JobDetails> jobs, List<LocalDate> skipped) {}

    private record Slot(LocalDate seriesSlot, LocalDate startDate, boolean editedAlone, boolean cancelled) {}

    @Inject
    Organizations organizations;

    @Inject
    JobReader jobReader;

    @Inject
    JobPlaces places;

    @Inject
    NewJobs newJobs;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Sql sql;

    @Inject
    JobCache cache;

    @Inject
    Clock clock;

    public JobDetails copy(Caller caller, long jobId, Copy copy) {
        caller.require(Right.PLAN, jobReader.unitOf(caller, jobId));
        inputs.check(copy);
        return transactions.change(
                caller,
                () -> newJobs.add(
                                caller,
                                List.of(copyOf(
                                        places.lockJob(jobId),
                                        copy.date(),
                                        "date",
                                        featuresOf(jobReader.organizationOf(jobId)))))
                        .get(0));
    }

    public Copies repeat(Caller caller, long jobId, Repeat repeat) {
        caller.require(Right.PLAN, jobReader.unitOf(caller, jobId));
        boolean dryRun = Boolean.TRUE.equals(repeat.dryRun());
        Supplier<Copies> work = () -> {
            Job job = places.lockJob(jobId);
            String field = repeat.dates() == null ? "until" : "dates";
            List<LocalDate> dates = datesOf(repeat, job.cached().date())
                    .distinct()
                    .limit(MOST + 1)
                    .sorted()
                    .toList();
            if (dates.isEmpty() || dates.size() > MOST) {
                throw Refusal.invalid(field, "must give 1 to " + MOST + " days");
            }

            List<Feature> features = featuresOf(job.draft().organizationId());
            List<Job> copies = dates.stream()
                    .map(date -> copyOf(job, date, field, dates.get(0), features))
                    .toList();
            List<Slot> slots = slotsOf(job);
            Set<LocalDate> existing = Boolean.TRUE.equals(repeat.skipExisting())
                    ? daysWithACopy(job, slots, copies, repeat.dates() == null)
                    : Set.of();
            List<Job> fresh = copies.stream()
                    .filter(copy -> !existing.contains(copy.cached().date()))
                    .toList();
            if (!dryRun && !fresh.isEmpty() && (repeat.dates() == null || dates.size() > 1)) {
                job.startSeries();
                cache.changed(List.of(jobId));
                fresh.forEach(copy -> copy.joinSeriesOf(job, driftOf(slots)));
            }
            return new Copies(
                    dryRun
                            ? fresh.stream()
                                    .map(copy -> copy.detailsAs(0, null, clock.instant())
                                            .seenBy(caller))
                                    .toList()
                            : newJobs.add(caller, fresh),
                    dates.stream().filter(existing::contains).toList());
        };
        return dryRun ? transactions.call(work) : transactions.change(caller, work);
    }

    /**
     * Call in a transaction, which it locks the jobs for. Copies each so many days on, into its series, unless that day has a copy of it, a job of that series, or one just like it.
     * Returns the copies by the ids of their originals. Checks no rights.
     */
    public Map<Long, JobDetails> copyAll(Caller caller, long organizationId, Collection<Long> jobIds, int days) {
        var copies = new LinkedHashMap<Long, Job>();
        Map<Long, Job> originals = Maps.toMap(jobIds.stream().sorted().toList(), places::lockJob);
        List<Feature> features = featuresOf(organizationId);
        originals.values().forEach(job -> {
            try {
                copies.put(job.id(), copyOf(job, job.cached().date().plusDays(days), "days", features));
            } catch (Refusal refusal) {
                throw refusal.with("jobId", job.id());
            }
        });
        List<JobDraft> wanted = copies.values().stream().map(Job::draft).toList();
        Predicate<Job> alike = havingALookAlike(organizationId, wanted);
        record Origin(long copyOf, LocalDate copyDate) {}
        Set<Origin> made = Set.copyOf(sql.list(
                Origin.class, "SELECT copy_of, copy_date FROM job WHERE copy_of IN (?) AND cancelled = FALSE", jobIds));

        record Filled(long seriesId, LocalDate seriesSlot) {}
        Set<Filled> filled = Set.copyOf(sql.list(
                Filled.class,
                "SELECT series_id, series_slot FROM job WHERE series_id IN (?) AND series_slot IN (?) AND cancelled = FALSE",
                originals.values().stream()
                        .flatMap(job -> Stream.ofNullable(job.cached().seriesId()))
                        .distinct()
                        .toList(),
                originals.values().stream()
                        .map(job -> job.slot().plusDays(days).toString())
                        .distinct()
                        .toList()));
        originals.forEach((id, job) -> Optional.ofNullable(job.cached().seriesId())
                .filter(series -> filled.contains(new Filled(series, job.slot().plusDays(days))))
                .ifPresent(series -> copies.remove(id)));
        copies.entrySet()
                .removeIf(copy -> alike.test(copy.getValue())
                        || made.contains(new Origin(
                                copy.getKey(), copy.getValue().cached().date())));
        copies.forEach((id, copy) -> copy.follow(requireNonNull(originals.get(id)), days));
        cache.changed(List.copyOf(copies.keySet()));
        Iterator<JobDetails> added =
                newJobs.add(caller, List.copyOf(copies.values())).iterator();
        return Maps.toMap(copies.keySet(), original -> added.next());
    }

    private Job copyOf(Job job, LocalDate date, String field, List<Feature> features) {
        return copyOf(job, date, field, date, features);
    }

    /** Nobody knows next year's plan yet, so its copies are closed. So are those of such a draft. */
    private boolean isDraft(CachedJob original, LocalDate firstCopy) {
        LocalDate today = LocalDate.now(clock);
        return firstCopy.isAfter(today.plusWeeks(2))
                && (!firstCopy.isBefore(original.date().plusDays(NEXT_YEAR))
                        || (original.closed() && original.date().isAfter(today.plusMonths(3))));
    }

    /** {@code first} is the earliest day of the copies that are made with it. */
    private Job copyOf(Job job, LocalDate date, String field, LocalDate first, List<Feature> features) {
        if (date.getYear() < 1972 || date.getYear() > 9997) {
            throw Refusal.invalid(field, "must be in the years 1972 to 9997");
        }
        Job copy = job.copyOn(date, features);
        if (isDraft(job.cached(), first)) {
            copy.close();
        }
        newJobs.check(copy.draft());
        copy.draft().requireDrawAhead(clock.instant());
        return copy;
    }

    private List<Feature> featuresOf(long organizationId) {
        return organizations.get(organizationId).features();
    }

    /** Those of the job's series, the latest first. */
    private List<Slot> slotsOf(Job job) {
        Long seriesId = job.cached().seriesId();
        return seriesId == null
                ? List.of()
                : sql.list(
                        Slot.class,
                        "SELECT series_slot, start_date, edited_alone, cancelled FROM job WHERE series_id = ? ORDER BY series_slot DESC",
                        seriesId);
    }

    /** By how many days the end of a series has moved from its slots. */
    private static long driftOf(List<Slot> slots) {
        return slots.stream()
                .filter(slot -> !slot.editedAlone() && !slot.cancelled())
                .findFirst()
                .map(slot -> ChronoUnit.DAYS.between(slot.seriesSlot(), slot.startDate()))
                .orElse(0L);
    }

    /** A day that was cancelled stays out of a longer series, and can be asked for by its date. */
    private Set<LocalDate> daysWithACopy(Job job, List<Slot> slots, List<Job> wanted, boolean orACancelledOne) {
        var days = new HashSet<>(sql.list(
                LocalDate.class,
                "SELECT copy_date FROM job WHERE copy_of = ? AND (cancelled = FALSE OR ?)",
                job.id(),
                orACancelledOne));

        long drift = driftOf(slots);
        slots.stream()
                .filter(slot -> orACancelledOne || !slot.cancelled())
                .forEach(slot -> days.add(slot.editedAlone() ? slot.seriesSlot().plusDays(drift) : slot.startDate()));
        wanted.stream()
                .filter(havingALookAlike(
                        job.draft().organizationId(),
                        wanted.stream().map(Job::draft).toList()))
                .forEach(copy -> days.add(copy.cached().date()));
        return days;
    }

    /** The role counts here. It is no part of a job's identity, which the stored keys of imports rest on. */
    private Predicate<Job> havingALookAlike(long organizationId, List<JobDraft> wanted) {
        Map<String, List<JobDetails>> alike = newJobs.lookAlikes(organizationId, wanted);
        return copy -> alike.getOrDefault(copy.draft().identity(), List.of()).stream()
                .anyMatch(other -> Objects.equals(other.role(), copy.draft().role())
                        && other.draft().couldShareATeamWith(copy.draft()));
    }

    private static Stream<LocalDate> datesOf(Repeat repeat, LocalDate own) {
        List<LocalDate> dates = repeat.dates();
        LocalDate until = repeat.until();
        List<DayOfWeek> weekdays = requireNonNullElse(repeat.weekdays(), List.of(own.getDayOfWeek()));
        if (dates != null
                && until == null
                && repeat.weekdays() == null
                && dates.stream().allMatch(Objects::nonNull)) {
            return dates.stream();
        } else if (dates == null
                && until != null
                && !weekdays.isEmpty()
                && weekdays.stream().allMatch(Objects::nonNull)) {
            return Stream.iterate(own.plusDays(1), day -> !day.isAfter(until), day -> day.plusDays(1))
                    .filter(day -> weekdays.contains(day.getDayOfWeek()));
        }
        throw Refusal.invalid("dates", "must be a list of days, or else until must be given, with any weekdays");
    }
}
