package io.muster.web.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import io.muster.notification.notice.Notices;
import io.muster.people.organization.Masthead;
import io.muster.people.organization.OrganizationNames;
import io.muster.platform.Failures;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.db.DatabaseProbe;
import io.muster.platform.http.Problem;
import io.muster.staffing.job.JobDetails;
import io.muster.web.Fields;
import io.muster.web.PagePlaceholders;
import io.muster.web.PageTexts;
import io.muster.web.Redirects;
import io.muster.web.Responses;
import io.muster.web.SharedPages;
import io.muster.web.StatelessViews;
import io.muster.web.Visit;
import jakarta.inject.Inject;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A page of the site. Opening it changes nothing. A form that is refused is shown again, with the reason. */
public abstract class SitePage extends HttpServlet {
    /** No inline script or style, and nothing from another site. */
    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

    /** In characters of its address and fields, which are kept with a shared page. */
    private static final int LARGEST_SHARED_REQUEST = 1000;

    /** What is left to do once the database is no longer needed. */
    private interface Reply {
        void send() throws IOException, ServletException;
    }

    /** One request. {@code refusal} is why its form was not taken. */
    public record Exchange(
            HttpServletRequest request,
            HttpServletResponse response,
            Fields fields,
            @Nullable Refusal refusal) {}

    @Inject
    protected Visit visit;

    @Inject
    protected PageTexts texts;

    @Inject
    public Notices notices;

    @Inject
    protected OrganizationNames organizationNames;

    @Inject
    DatabaseProbe database;

    @Inject
    SharedPages shared;

    protected abstract PageResponse show(Exchange exchange);

    protected PageResponse submit(Exchange exchange) {
        throw Refusal.of(RefusalCode.PAGE_HAS_NO_FORM);
    }

    /** True where what the form does rests on a mailed token and on no cookie, so that the token is its protection. */
    protected boolean restsOnMailedToken(Exchange exchange) {
        return false;
    }

    protected PageResponse deadLink(Refusal refusal) {
        return PageResponse.View.message("deadLink", "/me", "myShifts");
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response)
            throws IOException, ServletException {
        respond(request, response, this::show);
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response)
            throws IOException, ServletException {
        respond(request, response, exchange -> {
            try {
                if (!restsOnMailedToken(exchange) && !visit.sentByOwnForm()) {
                    throw Refusal.of(RefusalCode.STALE_FORM);
                }
                return submit(exchange);
            } catch (RuntimeException failure) {
                Refusal refusal = Failures.refusalFor(failure);
                Optional<String> verify = Redirects.toVerify(refusal, visit.here());
                if (verify.isPresent()) {
                    return new PageResponse.Redirect(verify.get());
                }
                complain(exchange, refusal);
                return show(new Exchange(request, response, exchange.fields(), refusal));
            }
        });
    }

    /** Makes this that organization's page. */
    protected Masthead showFor(long organizationId) {
        visit.showFor(organizationNames.masthead(organizationId));
        return visit.organization();
    }

    /** The id that follows the servlet's own path. */
    protected static long idInPath(Exchange exchange) {
        exchange.fields()
                .set(
                        "id",
                        requireNonNullElse(exchange.request().getPathInfo(), "/")
                                .substring(1));
        return exchange.fields().id("id");
    }

    static PageResponse trouble(int status) {
        return PageResponse.View.message(
                "trouble."
                        + (Set.of(403, 404, 408, 413, 429, 503).contains(status) ? status : status < 500 ? 400 : 500),
                "/",
                "toShifts");
    }

    private void respond(
            HttpServletRequest request, HttpServletResponse response, Function<Exchange, PageResponse> page)
            throws IOException, ServletException {
        var exchange = new Exchange(request, response, Fields.of(request), null);
        Reply reply;
        try {
            // Here, because drawing the view must not be the first to need the database.
            database.require();
            visit.language();
            visit.enter(organizationNames.ofTheSite());
            if (request.getParameter("login") != null && request.getMethod().equals("GET")) {
                // The link of a notice, which is about its reader.
                visit.caller();
            }
            PageResponse answer = page.apply(exchange);
            // A page about a job is its organization's.
            if (answer instanceof PageResponse.View about && about.values().get("job") instanceof JobDetails job) {
                showFor(job.organizationId());
            }
            if (answer instanceof PageResponse.View view && !view.values().containsKey("unread")) {
                visit.identify().ifPresent(caller -> request.setAttribute("unread", notices.unread(caller)));
            }
            reply = answer instanceof PageResponse.Shared same
                    ? share(exchange, same)
                    : () -> send(request, response, answer);
        } catch (RuntimeException failure) {
            visit.doWithoutDatabase();
            Refusal refusal = Failures.refusalFor(failure);
            complain(exchange, refusal);
            request.removeAttribute("complaint");
            reply = () -> send(
                    request,
                    response,
                    switch (refusal.code()) {
                        case UNAUTHORIZED, TOKEN_MISSING, LOGIN_JUST_ENDED ->
                            new PageResponse.Redirect(Redirects.toLogin(visit.here()));
                        case SECOND_FACTOR_NEEDED, FRESH_LOGIN_NEEDED ->
                            new PageResponse.Redirect(
                                    Redirects.toVerify(refusal, visit.here()).orElseThrow());
                        case SSO_ONLY -> new PageResponse.Redirect("/login");
                        case INVALID_TOKEN -> deadLink(refusal);
                        case NOT_ADMITTED -> PageResponse.View.message("noTicket", "/me", "myShifts");
                        default -> trouble(Problem.statusOf(refusal.code()));
                    });
        }
        protect(response);
        reply.send();
    }

    static void protect(HttpServletResponse response) {
        Responses.keepPrivate(response);
        response.setHeader("Content-Security-Policy", POLICY);
    }

    /** The key has all that the layout and the tags read from the request, except the form's token. */
    private Reply share(Exchange exchange, PageResponse.Shared same) {
        HttpServletRequest request = exchange.request();
        var fields = new HashMap<>(Maps.toMap(
                exchange.fields().values().keySet(),
                name -> List.of(exchange.fields().text(name), exchange.fields().all(name))));
        fields.remove("csrf");
        Object key = Arrays.asList(
                same.shown(),
                same.unread(),
                fields,
                request.getAttribute("complaint"),
                visit.here(),
                visit.language(),
                visit.loggedIn(),
                visit.manages(),
                visit.keepsADoor(),
                visit.site(),
                visit.organization());
        request.setAttribute(PagePlaceholders.OWN, same.own());
        Optional<SharedPages.Drawn> drawn = shared.find(key);
        if (drawn.isPresent()) {
            return () -> drawn.get().send(exchange.response());
        }
        PageResponse.View view = same.view().get();
        request.setAttribute("unread", same.unread());
        return visit.here().length() + fields.toString().length() > LARGEST_SHARED_REQUEST
                ? () -> send(request, exchange.response(), view)
                : () -> shared.draw(key, exchange.response(), into -> send(request, into, view))
                        .send(exchange.response());
    }

    static void send(HttpServletRequest request, HttpServletResponse response, PageResponse answer)
            throws IOException, ServletException {
        if (answer instanceof PageResponse.Away away) {
            boolean afterForm = request.getMethod().equals("POST");
            response.setHeader(
                    afterForm ? "Refresh" : "Location",
                    (afterForm ? "0; url=" : "") + away.address().toASCIIString());
            response.setStatus(afterForm ? HttpServletResponse.SC_OK : HttpServletResponse.SC_SEE_OTHER);
            send(
                    request,
                    response,
                    PageResponse.View.message(
                            away.key(), away.name(), away.address().toASCIIString(), "goOn"));
        } else if (answer instanceof PageResponse.Redirect redirect) {
            Redirects.send(request, response, redirect.address());
        } else if (answer instanceof PageResponse.Download file) {
            Responses.attach(response, file.name(), "application/json");
            response.getOutputStream().write(file.json().getBytes(UTF_8));
        } else if (answer instanceof PageResponse.Asset asset) {
            if (asset.lasting()) {
                response.setHeader("Cache-Control", "public, max-age=86400");
            }
            response.setContentType(asset.type());
            response.getOutputStream().write(asset.content().get());
        } else if (answer instanceof PageResponse.Workbook book) {
            Responses.send(response, book.sheet(), "xlsx");
        } else if (answer instanceof PageResponse.View view) {
            view.values().forEach(request::setAttribute);
            request.getRequestDispatcher(StatelessViews.FOLDER + view.name() + ".xhtml")
                    .forward(request, response);
        }
    }

    private void complain(Exchange exchange, Refusal refusal) {
        // A 401 would need a challenge, which a form does not have.
        exchange.response()
                .setStatus(refusal.kind() == RefusalCode.Kind.NOT_LOGGED_IN ? 403 : Problem.statusOf(refusal.code()));
        Problem.retryHeaderOf(refusal).forEach(exchange.response()::setHeader);
        exchange.request().setAttribute("complaint", texts.explain(refusal));
    }
}
