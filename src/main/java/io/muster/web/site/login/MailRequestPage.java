package io.muster.web.site.login;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.people.account.AccountMails;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.http.ClientAddress;
import io.muster.platform.text.Phones;
import io.muster.platform.text.Texts;
import io.muster.web.Fields;
import io.muster.web.Redirects;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.net.URLEncoder;
import java.util.Map;

/** Asks for a registration mail, a reset mail or a code. The answer is the same for every address. */
@WebServlet(
        urlPatterns = {"/join", "/forgot-password"},
        asyncSupported = true)
public class MailRequestPage extends SitePage {
    @Inject
    ClientAddress client;

    @Inject
    AccountMails mails;

    @Inject
    Settings settings;

    @Override
    protected PageResponse show(Exchange exchange) {
        if (!settings.get(Setting.PASSWORDS)) {
            return new PageResponse.Redirect("/login");
        } else if (joins(exchange) && !settings.takesStrangers()) {
            return PageResponse.View.message("inviteOnly", "/login", "logIn");
        }
        visit.prepareForms(exchange.response());
        return new PageResponse.View(joins(exchange) ? "join" : "forgot", Map.of());
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        Fields form = exchange.fields();
        String next = form.textOrNull("next") == null ? null : Redirects.local(form.text("next"));
        if (joins(exchange)) {
            mails.register(
                    client.get(),
                    new AccountMails.Registration(form.text("email"), form.text("name"), null),
                    visit.language(),
                    next);
        } else {
            try {
                mails.requestReset(client.get(), new AccountMails.ResetRequest(form.text("email"), null, null), next);
            } catch (Refusal refusal) {
                // The form has one field for an address or a number.
                throw "phone".equals(refusal.facts().get("field")) ? Refusal.of(RefusalCode.NO_SUCH_NUMBER) : refusal;
            }
            if (Phones.resemblesNumber(form.text("email"))) {
                return new PageResponse.Redirect(
                        Redirects.leadingOn("/code?phone=" + URLEncoder.encode(form.text("email"), UTF_8), next));
            }
        }
        return PageResponse.View.message(
                joins(exchange) ? "joinDone" : "forgotDone", Texts.address(form.text("email")), "/", "toShifts");
    }

    private static boolean joins(Exchange exchange) {
        return exchange.request().getServletPath().equals("/join");
    }
}
