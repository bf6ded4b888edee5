package io.muster.web.site.account;

import io.muster.people.account.FreshLogins;
import io.muster.people.account.factor.SecondFactors;
import io.muster.platform.Caller;
import io.muster.web.Fields;
import io.muster.web.Redirects;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.List;
import java.util.Map;

/** A person's passkeys, authenticator apps and recovery codes. */
@WebServlet(urlPatterns = "/security", asyncSupported = true)
public class SecurityPage extends SitePage {
    @Inject
    SecondFactors factors;

    @Inject
    FreshLogins freshLogins;

    @Override
    protected PageResponse show(Exchange exchange) {
        Caller caller = visit.caller();
        freshLogins.require(caller);
        if (exchange.fields().flag("app") && factors.mayEnrol(caller)) {
            return new PageResponse.View(
                    "new-app",
                    Map.of("secret", factors.beginApp(caller, exchange.fields().textOrNull("enrolment"))));
        }
        return new PageResponse.View(
                "security",
                Map.of(
                        "own",
                        factors.of(caller, caller.accountId()),
                        "mayEnrol",
                        factors.mayEnrol(caller),
                        "required",
                        caller.limits().awaitsSecondFactor(),
                        "passkeyOptions",
                        factors.passkeyOptions(caller)));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        Caller caller = visit.caller();
        Fields form = exchange.fields();
        if (form.text("step").equals("remove")) {
            factors.remove(caller, caller.accountId(), form.id("id"));
            return new PageResponse.Redirect(Redirects.noting("/security", "removed"));
        }
        List<String> codes = (form.text("step").equals("renew")
                        ? factors.renewRecoveryCodes(caller)
                        : form.flag("app")
                                ? factors.addApp(
                                        caller,
                                        new SecondFactors.NewApp(form.text("enrolment"), form.text("code"), null))
                                : factors.addPasskey(caller, form.text("deviceName"), form.text("passkey")))
                .recoveryCodes();
        return codes.isEmpty()
                ? new PageResponse.Redirect(Redirects.noting("/security", "saved"))
                : new PageResponse.View(
                        "recovery-codes",
                        Map.of(
                                "codes",
                                codes,
                                "onward",
                                caller.limits().awaitsSecondFactor() ? "/admin" : "/security"));
    }
}
