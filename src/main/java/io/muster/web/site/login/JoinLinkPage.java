package io.muster.web.site.login;

import static java.util.Objects.requireNonNull;

import io.muster.delivery.sms.SmsOutbox;
import io.muster.people.account.Accounts;
import io.muster.people.account.CodeRequests;
import io.muster.people.joining.JoinLinks;
import io.muster.people.joining.Joining;
import io.muster.people.member.MemberAnswers;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.ClientAddress;
import io.muster.platform.http.Lane;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.VisibleJobs;
import io.muster.web.Fields;
import io.muster.web.Redirects;
import io.muster.web.site.Logins;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Behind the code on a poster, or a job's button: one form, and then the organization's shifts or that job. */
@WebServlet(urlPatterns = JoinLinks.PAGE, asyncSupported = true)
@Lane(Workload.PASSWORDS)
public class JoinLinkPage extends SitePage {
    @Inject
    VisibleJobs jobs;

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

    @Override
    protected PageResponse show(Exchange exchange) {
        JobDetails job = jobIn(exchange);
        String token = job == null ? exchange.fields().text("token") : null;
        Long organizationId = job == null ? null : job.organizationId();
        if (job != null && visit.loggedIn()) {
            return new PageResponse.Redirect("/jobs/" + job.id());
        }
        Optional<Long> known = visit.identify()
                .filter(caller -> !visit.manages() && token != null)
                .flatMap(caller -> joining.alreadyIn(caller, requireNonNull(token)));
        if (known.isPresent()) {
            return new PageResponse.Redirect(shiftsOf(known.get()));
        }
        Joining.Welcome welcome = joining.inspect(token, organizationId);
        showFor(welcome.organizationId());
        exchange.request().setAttribute("job", job);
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
        JobDetails job = jobIn(exchange);
        String token = job == null ? form.text("token") : null;
        Long organizationId = job == null ? null : job.organizationId();
        Joining.Joined joined = joining.join(
                password == null ? Optional.of(visit.caller()) : Optional.empty(),
                client.get(),
                new Joining.Joiner(
                        token,
                        form.text("name"),
                        form.text("phone"),
                        form.text("email"),
                        password,
                        form.text("code"),
                        form.flag("newAccount"),
                        null,
                        form.answersTo(joining.questionsOf(token, organizationId)),
                        organizationId),
                visit.language(),
                true);
        if (joined.token() != null) {
            logins.begin(exchange, joined.token());
        }
        if (job != null) {
            return new PageResponse.Redirect(Redirects.noting("/jobs/" + job.id(), "joinedToSignUp"));
        }
        return new PageResponse.Redirect(
                Redirects.noting(shiftsOf(joined.organizationId()), joined.accepted() ? "joined" : "applied"));
    }

    @Override
    protected PageResponse deadLink(Refusal refusal) {
        return PageResponse.View.message("deadPoster", "/login", "logIn");
    }

    /** The one whose page they came from, in place of a poster. */
    private @Nullable JobDetails jobIn(Exchange exchange) {
        return exchange.fields().textOrNull("job") == null
                ? null
                : jobs.get(visit::identify, exchange.fields().id("job"));
    }

    private String shiftsOf(long organizationId) {
        return organizationNames.masthead(organizationId).page();
    }
}
