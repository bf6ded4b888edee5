package io.muster.web.site;

import io.muster.job.JobDetails;
import io.muster.job.OpenJobs;
import io.muster.organization.OrganizationNames;
import io.muster.platform.Page;
import io.muster.platform.Refusal;
import io.muster.platform.http.Crawlers;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The front page: the shifts that can be taken, by day, of all organizations or of one. */
@WebServlet(urlPatterns = "", asyncSupported = true)
public class ShiftsPage extends SitePage {
    @Inject
    OpenJobs jobs;

    @Inject
    Cards cards;

    @Inject
    Chores chores;

    @Inject
    OrganizationNames organizations;

    @Inject
    Crawlers crawlers;

    @Override
    Answer show(Exchange exchange) {
        Long organizationId = exchange.fields().textOrNull("organization") == null
                ? null
                : exchange.fields().id("organization");
        String name = organizationId == null
                ? ""
                : organizations.of(Set.of(organizationId)).get(organizationId);
        if (name == null) {
            crawlers.askedForAbsent(1);
            throw Refusal.notFound("organization", String.valueOf(organizationId));
        }
        Page<JobDetails> page = jobs.after(organizationId, exchange.fields().textOrNull("after"));
        return new Answer.View(
                "shifts",
                Map.of(
                        "days",
                        Cards.byDay(cards.ofJobs(page.items())),
                        "organization",
                        name,
                        "chores",
                        organizationId == null ? List.of() : chores.open(),
                        "next",
                        page.next() == null
                                ? ""
                                : "/?" + (organizationId == null ? "" : "organization=" + organizationId + "&")
                                        + "after=" + page.next()));
    }
}
