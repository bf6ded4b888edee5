package io.muster.web.admin;

import io.muster.platform.Failures;
import io.muster.web.Redirects;
import io.muster.web.Responses;
import io.muster.web.Visit;
import jakarta.inject.Inject;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.annotation.WebFilter;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Stands before every admin page: the login, the size of the request, and the form's token. The services check the rest. */
@WebFilter({"/admin", "/admin/*", "/admin.xhtml"})
public class AdminGate extends HttpFilter {
    /** An import's 10 MB, and the form around it. */
    private static final long LARGEST_REQUEST = 11L << 20;

    @Inject
    Visit visit;

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        Responses.keepPrivate(response);
        boolean post = request.getMethod().equals("POST");
        try {
            if (request.getContentLengthLong() > LARGEST_REQUEST) {
                response.sendError(HttpServletResponse.SC_REQUEST_ENTITY_TOO_LARGE);
            } else if (!visit.loggedIn()) {
                Redirects.send(request, response, Redirects.toLogin(visit.here()));
            } else if (!visit.manages() || (post && !visit.sentByOwnForm())) {
                refuse(request, response, HttpServletResponse.SC_FORBIDDEN);
            } else if (request.getServletPath().equals("/admin/")) {
                Redirects.send(request, response, "/admin");
            } else if (request.getRequestURI().matches("/admin/system/?")) {
                Redirects.send(request, response, "/admin/system/accounts");
            } else {
                chain.doFilter(request, response);
            }
        } catch (RuntimeException failure) {
            int status = Failures.refusalFor(failure).status();
            if (!response.isCommitted()) {
                refuse(request, response, status);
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
