package io.muster.web.site.plan;

import io.muster.allocation.handover.HandOvers;
import io.muster.platform.Refusal;
import io.muster.roster.Rosters;
import io.muster.signup.SignUp;
import io.muster.web.Fields;
import io.muster.web.site.Answer;
import io.muster.web.site.Cards;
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
    Cards cards;

    @Override
    protected Answer show(Exchange exchange) {
        SignUp place = rosters.get(visit.caller(), exchange.fields().id("id"));
        Cards.Card card = cards.ofSignUps(List.of(place)).get(0);
        return place.workerId() != visit.caller().accountId() || (!card.canHandOver() && exchange.refusal() == null)
                ? new Answer.Redirect("/jobs/" + place.jobId())
                : new Answer.View("new-hand-over", Map.of("card", card));
    }

    @Override
    protected Answer submit(Exchange exchange) {
        Fields form = exchange.fields();
        Long named = !form.text("action").equals("named")
                ? null
                : form.parse("toWorkerId", typed -> Long.valueOf(typed.replaceFirst("^#", "")))
                        .orElseThrow(() -> Refusal.invalid("toWorkerId", "must be given"));
        return new Answer.Redirect(handOvers
                .offer(
                        visit.caller(),
                        form.id("id"),
                        new HandOvers.NewHandOver(
                                named, null, form.text("action").equals("swap")))
                .path());
    }
}
