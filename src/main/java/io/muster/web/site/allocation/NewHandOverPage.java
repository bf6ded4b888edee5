package io.muster.web.site.allocation;

import io.muster.attendance.roster.Rosters;
import io.muster.platform.Refusal;
import io.muster.staffing.allocation.handover.HandOvers;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.web.Fields;
import io.muster.web.site.PageResponse;
import io.muster.web.site.ShiftCards;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.List;
import java.util.Map;

/** The ways in which a worker can pass a place on. */
@WebServlet(urlPatterns = "/hand-over", asyncSupported = true)
public class NewHandOverPage extends SitePage {
    @Inject
    HandOvers handOvers;

    @Inject
    Rosters rosters;

    @Inject
    ShiftCards cards;

    @Override
    protected PageResponse show(Exchange exchange) {
        SignUpDetails place = rosters.get(visit.caller(), exchange.fields().id("id"));
        ShiftCards.Card card = cards.ofSignUps(List.of(place)).get(0);
        return place.workerId() != visit.caller().accountId() || (!card.canHandOver() && exchange.refusal() == null)
                ? new PageResponse.Redirect("/jobs/" + place.jobId())
                : new PageResponse.View("new-hand-over", Map.of("card", card));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        Fields form = exchange.fields();
        Long named = !form.text("action").equals("named")
                ? null
                : form.parse("toWorkerId", typed -> Long.valueOf(typed.replaceFirst("^#", "")))
                        .orElseThrow(() -> Refusal.invalid("toWorkerId", "must be given"));
        return new PageResponse.Redirect(handOvers
                .offer(
                        visit.caller(),
                        form.id("id"),
                        new HandOvers.NewHandOver(
                                named, null, form.text("action").equals("swap")))
                .path());
    }
}
