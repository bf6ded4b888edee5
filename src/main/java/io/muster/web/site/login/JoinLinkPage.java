package io.muster.web.site.login;

import static java.util.Objects.requireNonNull;

import io.muster.delivery.sms.SmsOutbox;
import io.muster.people.account.Accounts;
import io.muster.people.account.CodeRequests;
import io.muster.people.joining.JoinLinks;
import io.muster.people.joining.Joining;
import io.muster.people.member.MemberAnswers;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.http.ClientAddress;
import io.muster.platform.http.Lane;
import io.muster.staffing.allocation.SignUps;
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

/** Behind the code on a poster, or a job's button: one form, and then the organization's shifts, or a place on that job. */
@WebServlet(urlPatterns = JoinLinks.PAGE, asyncSupported = true)
@Lane(Workload.PASSWORDS)
public class JoinLinkPage extends SitePage {
    @Inject
    Settings settings;

    @Inject
    SignUps signUps;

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
        Long organizationId = openOne(exchange, job);
        String token = organizationId == null ? exchange.fields().text("token") : null;
        String next = job != null
                ? "/jobs/" + job.id()
                : Redirects.local(exchange.fields().textOrNull("next"));
        if (organizationId != null && visit.loggedIn()) {
            return new PageResponse.Redirect(next);
        }
        if (!visit.loggedIn() && !settings.get(Setting.PASSWORDS)) {
            return new PageResponse.Redirect(Redirects.toLogin(visit.here()));
        }
        exchange.request().setAttribute("login", organizationId == null ? "" : Redirects.toLogin(next));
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
        Long organizationId = openOne(exchange, job);
        String token = organizationId == null ? form.text("token") : null;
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
        if (job != null) {
            form.set("next", "/jobs/" + job.id());
        }
        Caller caller = joined.token() != null ? logins.begin(exchange, joined.token()) : visit.caller();
        if (job != null) {
            return new PageResponse.Redirect(
                    signUp(caller, job, form)
                            ? "/jobs/" + job.id()
                            : Redirects.noting("/jobs/" + job.id(), "joinedToSignUp"));
        } else if (organizationId != null) {
            return new PageResponse.Redirect(Redirects.noting(Redirects.local(form.textOrNull("next")), "joined"));
        }
        return new PageResponse.Redirect(
                Redirects.noting(shiftsOf(joined.organizationId()), joined.accepted() ? "joined" : "applied"));
    }

    @Override
    protected PageResponse deadLink(Refusal refusal) {
        return PageResponse.View.message("deadPoster", "/login", "logIn");
    }

    /** They have joined either way, and the job's page says what stands in the way. */
    private boolean signUp(Caller caller, JobDetails job, Fields form) {
        try {
            job.requireTerms(form.textOrNull("terms"));
            signUps.signUp(caller, job.id(), SignUps.SignUpRequest.own(form.flag("waitlist")));
            return true;
        } catch (Refusal refusal) {
            return refusal.is(RefusalCode.ALREADY_SIGNED_UP);
        }
    }

    /** The organization that they join without a link. */
    private static @Nullable Long openOne(Exchange exchange, @Nullable JobDetails job) {
        if (job != null) {
            return job.organizationId();
        }
        return exchange.fields().textOrNull("organization") == null
                ? null
                : exchange.fields().id("organization");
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
