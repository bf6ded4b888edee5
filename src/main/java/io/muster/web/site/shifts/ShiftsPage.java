package io.muster.web.site.shifts;

import io.muster.platform.Page;
import io.muster.platform.Refusal;
import io.muster.platform.http.NotFoundLimiter;
import io.muster.staffing.eligibility.EligibilityPreview;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.OpenJobs;
import io.muster.web.site.PageResponse;
import io.muster.web.site.ShiftCards;
import io.muster.web.site.SitePage;
import io.muster.web.site.WorkerTodos;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.HashMap;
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
    ShiftCards cards;

    @Inject
    EligibilityPreview eligibilityPreview;

    @Inject
    NotFoundLimiter notFoundLimiter;

    @Override
    protected PageResponse show(Exchange exchange) {
        Long organizationId = exchange.fields().textOrNull("organization") == null
                ? null
                : exchange.fields().id("organization");
        String name = organizationId == null
                ? ""
                : organizationNames.of(Set.of(organizationId)).get(organizationId);
        if (name == null) {
            notFoundLimiter.askedForAbsent(1);
            throw Refusal.notFound("organization", String.valueOf(organizationId));
        }
        if (organizationId != null) {
            showFor(organizationId);
        }
        boolean narrowed = exchange.fields().flag("eligible");
        String cursor = exchange.fields().textOrNull("after");
        Function<@Nullable String, Page<JobDetails>> list = after -> jobs.after(visit::identify, organizationId, after);
        Page<JobDetails> page =
                narrowed ? eligibilityPreview.narrow(visit.caller(), true, cursor, list) : list.apply(cursor);
        ShiftCards.Sight sight = cards.sightOf(page.items());
        List<ShiftCards.Card> listed = page.items().stream()
                .map(job -> sight.card(job, false).toShare())
                .toList();
        var own = new HashMap<String, String>();
        String address = "/?" + (organizationId == null ? "" : "organization=" + organizationId + "&");
        Map<String, Object> values = Map.of(
                "days",
                ShiftCards.byDay(listed),
                "organization",
                name,
                "chores",
                organizationId == null ? List.of() : WorkerTodos.toShare(sight.chores(), own),
                "narrowed",
                narrowed,
                "otherList",
                narrowed
                                || listed.stream()
                                        .anyMatch(card ->
                                                !card.conditions().unmet().isEmpty())
                        ? address + "eligible=" + !narrowed
                        : "",
                "next",
                page.next() == null ? "" : address + (narrowed ? "eligible=true&" : "") + "after=" + page.next());
        return new PageResponse.Shared(values, sight.unread(), own, () -> new PageResponse.View("shifts", values));
    }
}
