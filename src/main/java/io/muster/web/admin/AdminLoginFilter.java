package io.muster.web.admin;

import io.muster.platform.Failures;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.http.Problem;
import io.muster.web.Redirects;
import io.muster.web.Responses;
import io.muster.web.Visit;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Stands before every admin page: the login, and the form's token. The services check the rest. */
@ApplicationScoped
public class AdminLoginFilter {

    @Inject
    Visit visit;

    /** For a path as the server has matched it. */
    public static boolean guards(String path) {
        return path.equals("/admin") || path.startsWith("/admin/") || path.equals("/admin.xhtml");
    }

    public void pass(Right right, HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        Responses.keepPrivate(response);
        boolean post = request.getMethod().equals("POST");
        try {
            if (!visit.loggedIn()) {
                Redirects.send(request, response, Redirects.toLogin(visit.here()));
            } else if (visit.awaitsSecondFactor() && !visit.caller().maySomewhere(right)) {
                Redirects.send(request, response, "/security");
            } else if (!visit.manages()
                    && visit.keepsADoor()
                    && request.getRequestURI().matches("/admin/?")) {
                Redirects.send(request, response, "/admin/doors");
            } else if (!visit.caller().maySomewhere(right) || (post && !visit.sentByOwnForm())) {
                refuse(request, response, HttpServletResponse.SC_FORBIDDEN);
            } else if (request.getServletPath().equals("/admin/")) {
                Redirects.send(request, response, "/admin");
            } else if (request.getRequestURI().matches("/admin/system/?")) {
                Redirects.send(request, response, "/admin/system/accounts");
            } else {
                chain.doFilter(request, response);
            }
        } catch (RuntimeException failure) {
            Refusal refusal = Failures.refusalFor(failure);
            if (!response.isCommitted()) {
                Problem.retryHeaderOf(refusal).forEach(response::setHeader);
                refuse(request, response, Problem.statusOf(refusal.code()));
            }
        }
    }

    /** The browser shows no error page for an Ajax request, so that loads its page again. */
    private void refuse(HttpServletRequest request, HttpServletResponse response, int status) throws IOException {
        if (request.getHeader("Faces-Request") == null) {
            response.sendError(status);
        } else {
            Redirects.send(request, response, Redirects.noting(visit.here(), "reloaded"));
        }
    }
}
