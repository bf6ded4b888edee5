package io.muster.web;

import io.muster.account.PasswordChanges;
import io.muster.mail.Recipient;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;

/** Behind the link in a reset mail. */
@WebServlet("/reset-password")
public class ResetPasswordPage extends FormPage {
    @Inject
    PasswordChanges passwords;

    @Override
    View form(HttpServletRequest request) {
        Recipient owner = passwords.inspect(value(request, "token"));
        return new View(
                owner.language(), "reset", Map.of("email", owner.email()), "reset-password", Map.of("password", ""));
    }

    @Override
    void submit(HttpServletRequest request) {
        passwords.reset(new PasswordChanges.PasswordReset(value(request, "token"), value(request, "password")));
    }
}
