package io.muster.web.site.login;

import io.muster.people.member.LoginLinks;
import io.muster.platform.Refusal;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.web.Fields;
import io.muster.web.Redirects;
import io.muster.web.site.Logins;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;

/** Behind a login link. Like any login it rests on the form's token too, or another site could log this browser in. */
@WebServlet(urlPatterns = LoginLinks.PAGE, asyncSupported = true)
@Lane(Workload.PASSWORDS)
public class LoginLinkPage extends SitePage {
    @Inject
    LoginLinks links;

    @Inject
    Logins logins;

    @Override
    protected PageResponse show(Exchange exchange) {
        LoginLinks.LinkedAccount linked = links.inspect(exchange.fields().text("token"));
        visit.prefer(linked.account().language());
        visit.prepareForms(exchange.response());
        return new PageResponse.View("login-link", Map.of("linked", linked));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        Fields form = exchange.fields();
        boolean byNameAlone =
                links.inspect(form.text("token")).account().contacts().isEmpty();
        logins.begin(
                exchange,
                links.use(new LoginLinks.LinkLogin(form.text("token"), form.textOrNull("password")))
                        .token());
        return new PageResponse.Redirect(Redirects.noting(byNameAlone ? "/contacts" : "/", "loggedIn"));
    }

    @Override
    protected PageResponse deadLink(Refusal refusal) {
        return PageResponse.View.message("deadLink", "/login", "logIn");
    }
}
