package io.muster.web.site.app;

import io.muster.attendance.roster.WorkerShifts;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.web.site.PageResponse;
import io.muster.web.site.ShiftCards;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.time.Clock;
import java.util.List;
import java.util.Map;

/** What the service worker keeps for when there is no network: the next shifts and their codes, and nothing else of the worker's. */
@WebServlet(urlPatterns = "/offline", asyncSupported = true)
public class OfflinePage extends SitePage {
    @Inject
    WorkerShifts shifts;

    @Inject
    ShiftCards cards;

    @Inject
    Clock clock;

    @Override
    protected PageResponse show(Exchange exchange) {
        List<SignUpDetails> placed = shifts.coming(visit.caller()).stream()
                .filter(signUp -> signUp.status().occupiesPlace() && signUp.status() != SignUpStatus.OFFERED)
                .limit(10)
                .toList();
        return new PageResponse.View(
                "offline", Map.of("coming", cards.ofSignUps(placed), "now", clock.instant(), "unread", 0));
    }
}
