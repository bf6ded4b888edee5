package io.muster.web.site;

import io.muster.account.PasswordChanges;
import io.muster.mail.Recipient;
import io.muster.platform.Refusal;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;

/** Behind the link in a reset mail. */
@WebServlet(urlPatterns = "/reset-password", asyncSupported = true)
public class ResetPasswordPage extends LinkPage {
    @Inject
    PasswordChanges passwords;

    @Override
    protected Answer show(Exchange exchange) {
        return new Answer.View(
                "reset", Map.of("email", ownerOf(exchange), "apiTokens", passwords.apiTokensOf(token(exchange))));
    }

    @Override
    protected Answer submit(Exchange exchange) {
        String email = ownerOf(exchange);
        passwords.reset(new PasswordChanges.PasswordReset(
                token(exchange),
                exchange.fields().text("password"),
                exchange.fields().flag("revokeTokens")));
        return toLogin("resetDone", email);
    }

    @Override
    protected Answer deadLink(Refusal refusal) {
        return Answer.View.message("deadLink", "/forgot-password", "forgotLink");
    }

    private String ownerOf(Exchange exchange) {
        Recipient owner = passwords.inspect(token(exchange));
        visit.prefer(owner.language());
        return owner.email();
    }
}
