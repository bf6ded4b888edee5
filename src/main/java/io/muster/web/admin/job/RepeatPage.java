package io.muster.web.admin.job;

import io.muster.job.JobDetails;
import io.muster.job.Planning;
import io.muster.web.Fields;
import io.muster.web.Redirects;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;

/** Copies a job to one day, or repeats it on weekdays. */
@Named
@ViewScoped
public class RepeatPage extends JobPage {
    @Inject
    Planning planning;

    @Override
    protected void prepare(Fields address) {
        super.prepare(address);
        LocalDate day = board.get(jobId).date();
        form.set("date", day.plusWeeks(1));
        form.set("until", day.plusWeeks(4));
        form.set(day.getDayOfWeek().name(), true);
    }

    public void copy() {
        goTo(Redirects.noting(
                "/admin/job?id="
                        + planning.copy(caller(), jobId, new Planning.Copy(form.requireDate("date")))
                                .id(),
                "copied"));
    }

    public void repeat() {
        List<DayOfWeek> weekdays =
                weekdays().stream().filter(day -> form.flag(day.name())).toList();
        List<JobDetails> copies = planning.repeat(
                        caller(), jobId, new Planning.Repeat(null, form.requireDate("until"), weekdays))
                .jobs();
        goTo(Redirects.noting("/admin/jobs?from=" + copies.get(0).date(), "repeated"));
    }

    public List<DayOfWeek> weekdays() {
        return List.of(DayOfWeek.values());
    }
}
