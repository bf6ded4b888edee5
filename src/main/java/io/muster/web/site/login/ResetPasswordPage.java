package io.muster.web.site.login;

import io.muster.people.account.PasswordChanges;
import io.muster.people.proof.MailedLinks;
import io.muster.platform.Refusal;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.web.site.LinkPage;
import io.muster.web.site.PageResponse;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;

/** Behind the link in a reset mail. */
@WebServlet(urlPatterns = "/reset-password", asyncSupported = true)
@Lane(Workload.PASSWORDS)
public class ResetPasswordPage extends LinkPage {
    @Inject
    PasswordChanges passwords;

    @Override
    protected PageResponse show(Exchange exchange) {
        return new PageResponse.View(
                "reset",
                Map.of("email", inspect(exchange).to().email(), "apiTokens", passwords.apiTokensOf(token(exchange))));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        MailedLinks.Link link = inspect(exchange);
        passwords.reset(new PasswordChanges.PasswordReset(
                token(exchange),
                exchange.fields().text("password"),
                !exchange.fields().flag("keepTokens")));
        return toLogin("resetDone", link.to().email(), link.next());
    }

    @Override
    protected PageResponse deadLink(Refusal refusal) {
        return PageResponse.View.message("deadLink", "/forgot-password", "forgotLink");
    }

    private MailedLinks.Link inspect(Exchange exchange) {
        MailedLinks.Link link = passwords.inspect(token(exchange));
        visit.prefer(link.to().language());
        return link;
    }
}
