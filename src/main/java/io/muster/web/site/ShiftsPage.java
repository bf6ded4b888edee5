package io.muster.web.site;

import io.muster.job.JobDetails;
import io.muster.job.OpenJobs;
import io.muster.member.standing.Verdicts;
import io.muster.organization.OrganizationNames;
import io.muster.platform.Page;
import io.muster.platform.Refusal;
import io.muster.platform.http.Crawlers;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The front page: the shifts that can be taken, by day, of all organizations or of one. */
@WebServlet(urlPatterns = "", asyncSupported = true)
public class ShiftsPage extends SitePage {
    @Inject
    OpenJobs jobs;

    @Inject
    Cards cards;

    @Inject
    Verdicts verdicts;

    @Inject
    Chores chores;

    @Inject
    OrganizationNames organizations;

    @Inject
    Crawlers crawlers;

    @Override
    protected Answer show(Exchange exchange) {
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
        boolean narrowed = exchange.fields().flag("eligible");
        String cursor = exchange.fields().textOrNull("after");
        Function<@Nullable String, Page<JobDetails>> list = after -> jobs.after(visit::identify, organizationId, after);
        Page<JobDetails> page = narrowed ? verdicts.narrow(visit.caller(), true, cursor, list) : list.apply(cursor);
        List<Cards.Card> listed = cards.ofJobs(page.items(), false, Map.of());
        String address = "/?" + (organizationId == null ? "" : "organization=" + organizationId + "&");
        return new Answer.View(
                "shifts",
                Map.of(
                        "days",
                        Cards.byDay(listed),
                        "organization",
                        name,
                        "chores",
                        organizationId == null ? List.of() : chores.open(),
                        "narrowed",
                        narrowed,
                        "otherList",
                        narrowed
                                        || listed.stream()
                                                .anyMatch(card -> !card.conditions()
                                                        .unmet()
                                                        .isEmpty())
                                ? address + "eligible=" + !narrowed
                                : "",
                        "next",
                        page.next() == null
                                ? ""
                                : address + (narrowed ? "eligible=true&" : "") + "after=" + page.next()));
    }
}
