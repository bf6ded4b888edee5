package io.muster.web;

import io.muster.account.AccountMails;
import io.muster.platform.Setting;
import io.muster.platform.Settings;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Collections;
import java.util.Map;

/** Asks for a reset mail. */
@WebServlet("/forgot-password")
public class ForgotPasswordPage extends FormPage {
    @Inject
    AccountMails mails;

    @Inject
    Settings settings;

    @Override
    View form(HttpServletRequest request) {
        return new View(
                browserLanguage(request),
                "forgot",
                Map.of(),
                "forgot-password",
                Map.of("email", value(request, "email")));
    }

    @Override
    void submit(HttpServletRequest request) {
        String client = settings.get(Setting.TRUSTED_PROXIES)
                .client(request.getRemoteAddr(), Collections.list(request.getHeaders("X-Forwarded-For")));
        mails.requestReset(client, new AccountMails.ResetRequest(value(request, "email")));
    }
}
