package io.muster.web.admin.job;

import io.muster.platform.Right;
import io.muster.staffing.job.JobCopies;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobStatus;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.validation.constraints.NotNull;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies a job to one day, or repeats it on weekdays. */
@Named
@ViewScoped
@AdminView("/admin/repeat")
@OpenTo(Right.PLAN)
public class RepeatPage extends JobPage {
    static final class RepeatForm extends Form {
        @NotNull
        public LocalDate date = LocalDate.EPOCH;

        @NotNull
        public LocalDate until = LocalDate.EPOCH;

        public final Map<DayOfWeek, Boolean> weekdays = new EnumMap<>(DayOfWeek.class);
    }

    final RepeatForm form = new RepeatForm();
    private JobCopies.@Nullable Copies preview;

    @Inject
    JobCopies jobCopies;

    @Override
    protected void prepare(Fields address) {
        super.prepare(address);
        LocalDate day = jobReader.get(jobId).date();
        form.date = day.plusWeeks(1);
        form.until = day.plusWeeks(4);
        form.weekdays.put(day.getDayOfWeek(), true);
    }

    /** A copy on the job's own day is meant to be edited, so it is made although there is one like it. */
    public void copy() {
        LocalDate date = form.date;
        List<JobDetails> made = jobCopies
                .repeat(
                        caller(),
                        jobId,
                        new JobCopies.Repeat(List.of(date), null, null, !date.equals(job().date()), false))
                .jobs();
        if (made.isEmpty()) {
            doneAt("/admin/jobs?from=" + date + "&to=" + date, "nothingNew");
        } else {
            doneAt(
                    "/admin/job?id=" + made.get(0).id(),
                    made.get(0).status() == JobStatus.CLOSED && date.isAfter(job().date()) ? "copiedClosed" : "copied");
        }
    }

    public void check() {
        preview = null;
        preview = repeat(true);
    }

    public void confirm() {
        JobCopies.Copies copies = repeat(false);
        if (copies.jobs().isEmpty()) {
            doneAt("/admin/jobs?from=" + copies.skipped().get(0), "nothingNew");
        } else {
            doneAt(
                    "/admin/jobs?from=" + copies.jobs().get(0).date(),
                    copies.skipped().isEmpty() ? "repeated" : "repeatedSome");
        }
    }

    public JobCopies.@Nullable Copies preview() {
        return preview;
    }

    public List<DayOfWeek> weekdays() {
        return List.of(DayOfWeek.values());
    }

    private JobCopies.Copies repeat(boolean dryRun) {
        List<DayOfWeek> weekdays = weekdays().stream()
                .filter(day -> form.weekdays.getOrDefault(day, false))
                .toList();
        return jobCopies.repeat(caller(), jobId, new JobCopies.Repeat(null, form.until, weekdays, true, dryRun));
    }
}
