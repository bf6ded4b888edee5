package io.muster.web.admin;

import io.muster.job.JobDetails;
import io.muster.job.JobFilter;
import io.muster.web.Fields;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Named;

/** The organization's jobs as a list. */
@Named
@ViewScoped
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

    public Pager<JobDetails> jobs() {
        return jobs;
    }
}
