package io.muster.web.site.allocation;

import io.muster.platform.Paging;
import io.muster.staffing.allocation.ballot.Ballots;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.VisibleJobs;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;

/** How a job's draw works, and afterwards all that is needed to check it. */
@WebServlet(urlPatterns = "/ballot", asyncSupported = true)
public class BallotPage extends SitePage {
    @Inject
    VisibleJobs jobs;

    @Inject
    Ballots ballots;

    @Override
    protected PageResponse show(Exchange exchange) {
        JobDetails job = jobs.get(visit::identify, exchange.fields().id("id"));
        if (job.drawAt() == null) {
            return new PageResponse.Redirect("/jobs/" + job.id());
        }
        return new PageResponse.View(
                "ballot",
                Map.of(
                        "job",
                        job,
                        "entries",
                        ballots.of(
                                visit::identify,
                                job.id(),
                                new Paging(200, exchange.fields().textOrNull("after"))),
                        "tickets",
                        visit
                                .identify()
                                .map(caller -> ballots.ticket(caller, job.id()).ticket())
                                .stream()
                                .toList(),
                        "own",
                        visit.identify().flatMap(caller -> ballots.own(caller, job.id())).stream()
                                .toList()));
    }
}
