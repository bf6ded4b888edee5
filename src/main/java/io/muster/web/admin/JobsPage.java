package io.muster.web.admin;

import static java.util.Objects.requireNonNullElse;

import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobFilter;
import io.muster.web.Fields;
import io.muster.web.Form;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Named;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** The organization's jobs as a list. */
@Named
@ViewScoped
@AdminView("/admin/jobs")
public class JobsPage extends OrganizationPage {
    static final class PeriodForm extends Form {
        public @Nullable LocalDate from;
        public @Nullable LocalDate to;
    }

    final PeriodForm form = new PeriodForm();
    private final Pager<JobDetails> jobs =
            pager(paging -> jobReader.list(new JobFilter(organizationId, form.from, form.to, null), paging));

    @Override
    protected void prepare(Fields address) {
        form.from = address.date("from").orElseGet(this::dateToday);
        form.to = address.date("to").orElse(null);
    }

    /** The days go into the address, so that Back returns to them. */
    public void show() {
        goTo("/admin/jobs?from=" + requireNonNullElse(form.from, LocalDate.EPOCH)
                + (form.to == null ? "" : "&to=" + form.to));
    }

    public Pager<JobDetails> jobs() {
        return jobs;
    }
}
