package io.muster.web.admin;

import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobFilter;
import io.muster.web.Fields;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Named;
import java.time.LocalDate;

/** The organization's jobs as a list. */
@Named
@ViewScoped
@AdminView("/admin/jobs")
public class JobsPage extends OrganizationPage {
    private final Pager<JobDetails> jobs = pager(paging -> board.list(
            new JobFilter(
                    organizationId,
                    form.date("from").orElse(null),
                    form.date("to").orElse(null),
                    null),
            paging));

    @Override
    protected void prepare(Fields address) {
        form.set("from", address.date("from").orElseGet(this::dateToday));
        form.set("to", address.date("to").orElse(null));
    }

    /** The days go into the address, so that Back returns to them. */
    public void show() {
        goTo("/admin/jobs?from=" + form.date("from").orElse(LocalDate.EPOCH)
                + form.date("to").map(to -> "&to=" + to).orElse(""));
    }

    public Pager<JobDetails> jobs() {
        return jobs;
    }
}
