package io.muster.web.admin.job;

import com.google.common.collect.Sets;
import io.muster.job.JobBoard;
import io.muster.job.JobDetails;
import io.muster.job.JobFilter;
import io.muster.job.JobStatus;
import io.muster.platform.Paging;
import io.muster.web.Fields;
import io.muster.web.admin.AdminPage;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;

/** The jobs at whose doors somebody may stand, from yesterday to a week from now. */
@Named
@ViewScoped
public class DoorsPage extends AdminPage {
    @Inject
    JobBoard board;

    @Inject
    Clock clock;

    private final Pager<JobDetails> jobs = pager(paging -> JobBoard.page(
            Sets.union(caller().doors(), caller().organizations()).stream()
                    .flatMap(id -> {
                        LocalDate today =
                                LocalDate.now(clock.withZone(board.zoneOf(id).orElse(ZoneOffset.UTC)));
                        return Paging.all(page ->
                                board.list(new JobFilter(id, today.minusDays(1), today.plusDays(7), null), page));
                    })
                    .filter(job -> job.status() != JobStatus.CANCELLED)
                    .toList(),
            new JobFilter(null, null, null, null),
            paging));

    @Override
    protected void prepare(Fields address) {}

    public Pager<JobDetails> jobs() {
        return jobs;
    }
}
