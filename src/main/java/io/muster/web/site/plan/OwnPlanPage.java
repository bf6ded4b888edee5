package io.muster.web.site.plan;

import io.muster.account.Accounts;
import io.muster.platform.Caller;
import io.muster.roster.WorkerShifts;
import io.muster.web.site.Answer;
import io.muster.web.site.Cards;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;

/** A worker's coming shifts on one sheet of paper. */
@WebServlet(urlPatterns = "/my-plan", asyncSupported = true)
public class OwnPlanPage extends SitePage {
    @Inject
    WorkerShifts shifts;

    @Inject
    Cards cards;

    @Inject
    Accounts accounts;

    @Override
    protected Answer show(Exchange exchange) {
        Caller caller = visit.caller();
        return new Answer.View(
                "my-plan",
                Map.of(
                        "name",
                        accounts.profile(caller.accountId()).name(),
                        "days",
                        Cards.byDay(cards.ofSignUps(shifts.coming(caller).stream()
                                .filter(signUp -> signUp.status().occupiesPlace())
                                .toList()))));
    }
}
