package io.muster.job;

import static java.util.Objects.requireNonNullElse;

import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
import io.muster.platform.text.Inputs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Copies a job to other days. Times stay as they read on the local clock, across daylight-saving changes. */
@ApplicationScoped
public class Planning {
    private static final int MOST = 366;

    /** The day on which the copy starts, in the job's zone. */
    public record Copy(@NotNull LocalDate date) {}

    /** Either the {@code dates}, or every day after the job's own up to {@code until} that is one of the {@code weekdays}. */
    public record Repeat(
            @Nullable List<LocalDate> dates,
            @Nullable LocalDate until,
            @Nullable List<DayOfWeek> weekdays) {}

    /** The new jobs, in order of start. */
    public record Copies(List<JobDetails> jobs) {}

    @Inject
    JobBoard board;

    @Inject
    JobPlaces places;

    @Inject
    NewJobs newJobs;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    public JobDetails copy(Caller caller, long jobId, Copy copy) {
        caller.requireCoordinatorOf(board.organizationOf(jobId));
        inputs.check(copy);
        return transactions.change(
                caller,
                () -> copies(caller, places.lockJob(jobId).sheet(), List.of(copy.date()), "date")
                        .get(0));
    }

    public Copies repeat(Caller caller, long jobId, Repeat repeat) {
        caller.requireCoordinatorOf(board.organizationOf(jobId));
        return transactions.change(caller, () -> {
            JobSheet job = places.lockJob(jobId).sheet();
            String field = repeat.dates() == null ? "until" : "dates";
            List<LocalDate> dates = datesOf(repeat, job.date())
                    .distinct()
                    .limit(MOST + 1)
                    .sorted()
                    .toList();
            if (dates.isEmpty() || dates.size() > MOST) {
                throw Refusal.invalid(field, "must give 1 to " + MOST + " days");
            }
            return new Copies(copies(caller, job, dates, field));
        });
    }

    private List<JobDetails> copies(Caller caller, JobSheet job, List<LocalDate> dates, String field) {
        var jobs = new ArrayList<Job>();
        for (LocalDate date : dates) {
            if (date.getYear() < 1972 || date.getYear() > 9997) {
                throw Refusal.invalid(field, "must be in the years 1972 to 9997");
            }
            JobDraft draft = job.draft().movedBy(ChronoUnit.DAYS.between(job.date(), date));
            newJobs.check(draft);
            jobs.add(new Job(draft));
        }
        return newJobs.add(caller, jobs);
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
