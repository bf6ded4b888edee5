package io.muster.web.site.shifts;

import io.muster.attendance.door.SelfCheckIns;
import io.muster.attendance.timerecord.Punch;
import io.muster.platform.Refusal;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.web.Fields;
import io.muster.web.Redirects;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;

/** Behind the code at a site. It shows the step that is due, and one tap takes it. */
@WebServlet(urlPatterns = "/here", asyncSupported = true)
public class SitePunchPage extends SitePage {
    @Inject
    SelfCheckIns checkIns;

    @Override
    protected PageResponse show(Exchange exchange) {
        try {
            return new PageResponse.View(
                    "here",
                    Map.of(
                            "scan",
                            checkIns.inspect(visit.caller(), exchange.fields().text("code"))));
        } catch (Refusal refusal) {
            return switch (refusal.code()) {
                case SITE_CODE_EXPIRED, INVALID_INPUT -> PageResponse.View.message("scanAgain", "/me", "myShifts");
                case NO_SHIFT_DUE -> PageResponse.View.message("noShiftDue", "/me", "myShifts");
                default -> throw refusal;
            };
        }
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        Fields form = exchange.fields();
        SignUpDetails after = checkIns.punch(
                visit.caller(),
                new SelfCheckIns.SitePunch(
                        form.text("code"),
                        form.parse("latitude", Double::valueOf).orElse(null),
                        form.parse("longitude", Double::valueOf).orElse(null),
                        form.id("signUp"),
                        form.parse("kind", Punch.PunchKind::valueOf).orElse(null)));
        return new PageResponse.Redirect(
                Redirects.noting("/me", after.finishedAt() == null ? "checkedIn" : "checkedOut"));
    }
}
