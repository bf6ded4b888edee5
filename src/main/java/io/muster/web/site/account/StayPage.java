package io.muster.web.site.account;

import io.muster.people.account.Accounts;
import io.muster.people.organization.Masthead;
import io.muster.people.retention.Farewells;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.staffing.signup.SignUpCodes;
import io.muster.web.site.LinkPage;
import io.muster.web.site.PageResponse;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.time.LocalDate;
import java.util.Map;

/** Behind the link in the notice that an organization will forget somebody. */
@WebServlet(urlPatterns = "/stay", asyncSupported = true)
public class StayPage extends LinkPage {
    @Inject
    Farewells farewells;

    @Inject
    SignUpCodes codes;

    @Inject
    Accounts accounts;

    @Override
    protected PageResponse show(Exchange exchange) {
        Farewells.Farewell farewell = inspect(exchange);
        visit.prefer(accounts.profile(farewell.accountId()).language());
        Masthead organization = showFor(farewell.organizationId());
        return new PageResponse.View(
                "stay",
                Map.of(
                        "stays",
                        farewell.stayedAt() != null,
                        "day",
                        LocalDate.ofInstant(farewell.dueAt(), organization.zone())));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        Farewells.Farewell farewell = inspect(exchange);
        farewells.stay(Caller.of(farewell.accountId()), farewell.organizationId(), farewell.accountId());
        return show(exchange);
    }

    private Farewells.Farewell inspect(Exchange exchange) {
        return farewells.inspect(
                codes.read(SignUpCodes.Use.STAY, token(exchange)).orElseThrow(Refusal::deadLink));
    }
}
