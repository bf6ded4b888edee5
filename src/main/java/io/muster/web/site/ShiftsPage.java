package io.muster.web.site;

import static java.util.Objects.requireNonNullElse;

import io.muster.job.JobDetails;
import io.muster.job.OpenJobs;
import io.muster.platform.Page;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;

/** The front page: the shifts that can be taken, by day. */
@WebServlet(urlPatterns = "", asyncSupported = true)
public class ShiftsPage extends SitePage {
    @Inject
    OpenJobs jobs;

    @Inject
    Cards cards;

    @Override
    Answer show(Exchange exchange) {
        Page<JobDetails> page = jobs.after(exchange.fields().textOrNull("after"));
        return new Answer.View(
                "shifts",
                Map.of("days", Cards.byDay(cards.ofJobs(page.items())), "next", requireNonNullElse(page.next(), "")));
    }
}
