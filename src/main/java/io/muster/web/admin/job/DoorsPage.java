package io.muster.web.admin.job;

import io.muster.platform.Paging;
import io.muster.platform.Right;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobFilter;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.JobStatus;
import io.muster.web.admin.AdminPage;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.LocalDate;

/** The jobs at whose doors somebody may stand, from yesterday to a week from now. */
@Named
@ViewScoped
@AdminView("/admin/doors")
@OpenTo(Right.DOOR)
public class DoorsPage extends AdminPage {
    @Inject
    JobReader jobReader;

    private final Pager<JobDetails> jobs = pager(paging -> JobReader.page(
            caller().organizationsWith(Right.DOOR).stream()
                    .flatMap(id -> {
                        LocalDate today = currentOrganization.today(id);
                        return Paging.all(page -> jobReader.list(
                                JobFilter.within(caller().remit(Right.DOOR, id), today.minusDays(1), today.plusDays(7)),
                                page));
                    })
                    .filter(job -> job.status() != JobStatus.CANCELLED)
                    .toList(),
            new JobFilter(null, null, null, null),
            paging));

    public Pager<JobDetails> jobs() {
        return jobs;
    }
}
