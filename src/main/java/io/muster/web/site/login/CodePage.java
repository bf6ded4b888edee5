package io.muster.web.site.login;

import static java.util.Objects.requireNonNullElse;

import io.muster.people.account.CodeRequests;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.ClientAddress;
import io.muster.platform.http.Lane;
import io.muster.web.Fields;
import io.muster.web.Redirects;
import io.muster.web.site.Logins;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;

/** Where the code for a forgotten password is typed. */
@WebServlet(urlPatterns = "/code", asyncSupported = true)
@Lane(Workload.PASSWORDS)
public class CodePage extends SitePage {
    @Inject
    CodeRequests codes;

    @Inject
    Logins logins;

    @Inject
    ClientAddress client;

    @Override
    protected PageResponse show(Exchange exchange) {
        visit.prepareForms(exchange.response());
        return new PageResponse.View("code", Map.of());
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        Fields form = exchange.fields();
        logins.begin(
                exchange,
                codes.confirm(
                                client.get(),
                                new CodeRequests.CodeConfirmation(
                                        form.text("phone"),
                                        form.text("code"),
                                        form.text("password"),
                                        form.text("name"),
                                        form.flag("newAccount")),
                                visit.language())
                        .token());
        return new PageResponse.Redirect(
                Redirects.noting(requireNonNullElse(form.textOrNull("next"), "/me"), "loggedIn"));
    }
}
