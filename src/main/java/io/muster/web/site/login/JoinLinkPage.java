package io.muster.web.site.login;

import io.muster.delivery.sms.SmsOutbox;
import io.muster.people.account.Accounts;
import io.muster.people.account.CodeRequests;
import io.muster.people.joining.JoinLinks;
import io.muster.people.joining.Joining;
import io.muster.people.member.MemberAnswers;
import io.muster.people.organization.OrganizationNames;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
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
import java.util.Optional;

/** Behind the code on a poster: one form, and then the organization's shifts. */
@WebServlet(urlPatterns = JoinLinks.PAGE, asyncSupported = true)
@Lane(Workload.PASSWORDS)
public class JoinLinkPage extends SitePage {
    @Inject
    Joining joining;

    @Inject
    CodeRequests codes;

    @Inject
    SmsOutbox messages;

    @Inject
    Accounts accounts;

    @Inject
    Logins logins;

    @Inject
    ClientAddress client;

    @Inject
    OrganizationNames organizations;

    @Override
    protected PageResponse show(Exchange exchange) {
        String token = exchange.fields().text("token");
        Optional<Long> known =
                visit.identify().filter(caller -> !visit.manages()).flatMap(caller -> joining.alreadyIn(caller, token));
        if (known.isPresent()) {
            return new PageResponse.Redirect(shiftsOf(known.get()));
        }
        Joining.Welcome welcome = joining.inspect(token);
        visit.prepareForms(exchange.response());
        boolean taken = exchange.refusal() != null
                && (exchange.refusal().is(RefusalCode.PHONE_TAKEN)
                        || (exchange.refusal().is(RefusalCode.AWAITS_COORDINATOR)
                                && exchange.fields().textOrNull("phone") != null));
        return new PageResponse.View(
                "join-link",
                Map.of(
                        "welcome",
                        welcome,
                        "asked",
                        welcome.questions().stream()
                                .map(question -> new MemberAnswers.GivenAnswer(question, null))
                                .toList(),
                        "own",
                        visit.identify()
                                .filter(caller -> !exchange.fields().flag("other"))
                                .map(caller ->
                                        accounts.profile(caller.accountId()).name())
                                .orElse(""),
                        "offersCode",
                        messages.areSent() && (taken || exchange.fields().flag("coded"))));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        Fields form = exchange.fields();
        if (form.text("action").equals("code")) {
            codes.request(client.get(), new CodeRequests.CodeRequest(form.text("phone")));
            exchange.request().setAttribute("codeSent", true);
            return show(exchange);
        }
        String password = exchange.request().getParameter("password");
        if (password != null && form.textOrNull("phone") == null && form.textOrNull("email") == null) {
            throw Refusal.invalid("phone", "must be given");
        }
        Joining.Joined joined = joining.join(
                password == null ? Optional.of(visit.caller()) : Optional.empty(),
                client.get(),
                new Joining.Joiner(
                        form.text("token"),
                        form.text("name"),
                        form.text("phone"),
                        form.text("email"),
                        password,
                        form.text("code"),
                        form.flag("newAccount"),
                        null,
                        form.answersTo(joining.questionsOf(form.text("token")))),
                visit.language(),
                true);
        if (joined.token() != null) {
            logins.begin(exchange, joined.token());
        }
        return new PageResponse.Redirect(
                Redirects.noting(shiftsOf(joined.organizationId()), joined.accepted() ? "joined" : "applied"));
    }

    @Override
    protected PageResponse deadLink(Refusal refusal) {
        return PageResponse.View.message("deadPoster", "/login", "logIn");
    }

    private String shiftsOf(long organizationId) {
        return organizations.label(organizationId).page();
    }
}
