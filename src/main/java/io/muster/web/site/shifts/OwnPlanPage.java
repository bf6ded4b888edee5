package io.muster.web.site.shifts;

import io.muster.attendance.roster.WorkerShifts;
import io.muster.people.account.Accounts;
import io.muster.platform.Caller;
import io.muster.web.site.PageResponse;
import io.muster.web.site.ShiftCards;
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
    ShiftCards cards;

    @Inject
    Accounts accounts;

    @Override
    protected PageResponse show(Exchange exchange) {
        Caller caller = visit.caller();
        return new PageResponse.View(
                "my-plan",
                Map.of(
                        "name",
                        accounts.profile(caller.accountId()).name(),
                        "days",
                        ShiftCards.byDay(cards.ofSignUps(shifts.coming(caller).stream()
                                .filter(signUp -> signUp.status().occupiesPlace())
                                .toList()))));
    }
}
