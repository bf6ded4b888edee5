package io.muster.front;

import io.muster.api.Shortcuts;
import io.muster.api.http.Problems;
import io.muster.api.ops.Replies;
import io.muster.platform.Failures;
import io.muster.platform.Logs;
import io.muster.platform.Refusal;
import io.muster.platform.concurrent.RequestDeadline;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.http.CurrentRequest;
import io.muster.platform.runtime.Drain;
import io.muster.platform.text.Language;
import io.muster.web.BusyPage;
import io.muster.web.admin.AdminGate;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.inject.Inject;
import jakarta.servlet.FilterChain;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The part of a request that has a thread. */
@ApplicationScoped
class Handling {
    private static final Logger LOG = Logs.of(Handling.class);

    @Inject
    Drain drain;

    @Inject
    Deadlines deadlines;

    @Inject
    AdminGate adminGate;

    @Inject
    Shortcuts shortcuts;

    /** @param turn how its wait for a lane ended, if it has one */
    @ActivateRequestContext
    void handle(Errand errand, HttpServletRequest request, Workloads.@Nullable Turn turn, FilterChain target)
            throws IOException, ServletException {
        Logs.beginRequest(errand.id);
        CurrentRequest.begin(request);
        RequestDeadline.begin(errand.deadline);
        Optional.ofNullable(turn).ifPresent(Workloads::beginTurn);
        errand.hasThread = true;
        deadlines.watch(errand, () -> answerLate(errand));
        try {
            if (drain.enter() || errand.path.startsWith("/health")) {
                target.doFilter(request, errand.response);
            } else {
                answerInstead(errand, Refusal.unavailable("This node is stopping. Try again."), "trouble.503.text");
            }
        } catch (IOException | ServletException | RuntimeException failure) {
            if (!errand.response.taken() && !errand.response.broken()) {
                throw failure;
            }
        } finally {
            errand.response.end();
            deadlines.forget(errand);
            drain.leave();
            Workloads.endTurn();
            RequestDeadline.end();
            CurrentRequest.end();
            Logs.endRequest();
        }
    }

    /** The server shows no error page for a request that has waited. */
    @ActivateRequestContext
    void resume(Errand errand, HttpServletRequest request, Workloads.@Nullable Turn turn, FilterChain target)
            throws IOException, ServletException {
        GuardedResponse response = errand.response;
        response.keepErrors();
        handle(errand, request, turn, (same, sameResponse) -> {
            try {
                target.doFilter(request, response);
            } catch (IOException | ServletException | RuntimeException failure) {
                if (response.isCommitted() || response.broken()) {
                    throw failure;
                }
                response.sendError(Failures.refusalFor(failure).status());
            }
            int status = response.takeError();
            if (status != 0 && !response.isCommitted()) {
                String retryAfter = response.getHeader("Retry-After");
                String connection = response.getHeader("Connection");
                response.reset();
                response.setHeader(Errand.ID_HEADER, errand.id);
                Optional.ofNullable(retryAfter).ifPresent(seconds -> response.setHeader("Retry-After", seconds));
                Optional.ofNullable(connection).ifPresent(close -> response.setHeader("Connection", close));
                request.setAttribute(RequestDispatcher.ERROR_STATUS_CODE, status);
                request.setAttribute(RequestDispatcher.ERROR_REQUEST_URI, errand.path);
                request.getRequestDispatcher("/error").forward(request, response);
            }
        });
    }

    /** The server's own way to its error page, after the request has been handled. */
    @ActivateRequestContext
    void showError(HttpServletRequest request, HttpServletResponse response, FilterChain page)
            throws IOException, ServletException {
        CurrentRequest.begin(request);
        try {
            page.doFilter(request, response);
        } finally {
            CurrentRequest.end();
        }
    }

    /** The servlet, behind the gate if it is an admin page, and unless there is a shortcut. */
    FilterChain guarded(Errand errand, FilterChain servlet) {
        return (request, response) -> {
            if (AdminGate.guards(errand.path)) {
                adminGate.pass((HttpServletRequest) request, errand.response, servlet);
            } else if (!shortcuts.answer(errand.path, (HttpServletRequest) request, errand.response)) {
                servlet.doFilter(request, response);
            }
        };
    }

    /** In place of the servlet. */
    static FilterChain refusing(Errand errand, Refusal refusal) {
        return (request, response) -> {
            if (refusal.status() == 408) {
                errand.response.setHeader("Connection", "close");
            }
            // Whoever cut a body off is not waiting for a page.
            if (errand.reader.isPresent() && refusal.status() != 400) {
                refusal.retryAfterSeconds()
                        .ifPresent(seconds -> errand.response.setHeader("Retry-After", seconds.toString()));
                errand.response.sendError(refusal.status());
            } else {
                Replies.refuse(errand.response, refusal);
            }
        };
    }

    private static boolean answerLate(Errand errand) {
        try {
            boolean settled = answerInstead(errand, RequestDeadline.missed(), "refusal.unavailable");
            if (errand.response.taken()) {
                LOG.warning(() -> "[request " + errand.id + "] Answered with 503 at its deadline");
            }
            return settled;
        } catch (IOException | RuntimeException clientHasGone) {
            return true;
        }
    }

    /** @param text the key of what a person is told */
    private static boolean answerInstead(Errand errand, Refusal refusal, String text) throws IOException {
        return errand.response.takeOver(
                errand.id,
                refusal,
                errand.reader.isPresent() ? "text/html;charset=UTF-8" : Problems.MEDIA_TYPE,
                errand.reader
                        .map(asked -> BusyPage.in(Language.preferredIn(asked), text))
                        .orElseGet(() -> Problems.body(refusal)));
    }
}
