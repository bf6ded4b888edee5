package io.muster.web;

import static java.util.Objects.requireNonNullElse;

import io.muster.platform.Causes;
import io.muster.platform.Failures;
import io.muster.platform.Language;
import io.muster.platform.Refusal;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import java.util.Set;

/**
 * A page that shows a form and takes it. Opening it changes nothing. It needs no CSRF token: it uses no cookie, and
 * what it does rests on the mailed token alone.
 */
abstract class FormPage extends HttpServlet {
    /** The form for this request. Refuses if its link is dead. */
    abstract View form(HttpServletRequest request);

    abstract void submit(HttpServletRequest request);

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        answer(request, response, false);
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        answer(request, response, true);
    }

    static String value(HttpServletRequest request, String name) {
        return requireNonNullElse(request.getParameter(name), "");
    }

    static Language browserLanguage(HttpServletRequest request) {
        return Language.preferredIn(request.getHeader("Accept-Language"));
    }

    private void answer(HttpServletRequest request, HttpServletResponse response, boolean submitted)
            throws IOException {
        View view = View.message(browserLanguage(request), "trouble", Map.of());
        Refusal refusal = null;
        try {
            view = form(request);
            if (submitted) {
                submit(request);
                view = View.message(view.language(), view.key() + "-done", view.facts());
            }
        } catch (RuntimeException failure) {
            refusal = Causes.find(failure, Refusal.class).orElseGet(() -> {
                Failures.log("A page failed", failure);
                return Refusal.unavailable("");
            });
            response.setStatus(refusal.status());
            refusal.retryAfterSeconds().ifPresent(seconds -> response.setHeader("Retry-After", seconds.toString()));
            if (Set.of("invalid-token", "email-taken").contains(refusal.code())) {
                view = View.message(view.language(), refusal.code().replace("invalid-token", "dead-link"), Map.of());
                refusal = null;
            }
        }
        response.setContentType("text/html;charset=UTF-8");
        response.setHeader("Cache-Control", "no-store");
        response.setHeader("Referrer-Policy", "no-referrer");
        response.setHeader("X-Content-Type-Options", "nosniff");
        response.setHeader(
                "Content-Security-Policy",
                "default-src 'none'; style-src 'self'; img-src data:; form-action 'self'; frame-ancestors 'none'");
        response.getWriter().write(view.html(value(request, "token"), refusal));
    }
}
