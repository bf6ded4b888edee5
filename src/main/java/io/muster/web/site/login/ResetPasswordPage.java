package io.muster.web.site.login;

import io.muster.delivery.mail.Recipient;
import io.muster.people.account.PasswordChanges;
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
                "reset", Map.of("email", ownerOf(exchange), "apiTokens", passwords.apiTokensOf(token(exchange))));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        String email = ownerOf(exchange);
        passwords.reset(new PasswordChanges.PasswordReset(
                token(exchange),
                exchange.fields().text("password"),
                exchange.fields().flag("revokeTokens")));
        return toLogin("resetDone", email);
    }

    @Override
    protected PageResponse deadLink(Refusal refusal) {
        return PageResponse.View.message("deadLink", "/forgot-password", "forgotLink");
    }

    private String ownerOf(Exchange exchange) {
        Recipient owner = passwords.inspect(token(exchange));
        visit.prefer(owner.language());
        return owner.email();
    }
}
