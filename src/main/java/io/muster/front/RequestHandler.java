package io.muster.front;

import com.google.common.net.HttpHeaders;
import io.muster.api.ops.ServletResponses;
import io.muster.platform.Failures;
import io.muster.platform.Logs;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.concurrent.RequestDeadline;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.http.CurrentRequest;
import io.muster.platform.http.Problem;
import io.muster.platform.runtime.Drain;
import io.muster.platform.text.Language;
import io.muster.web.BusyPage;
import io.muster.web.admin.AdminLoginFilter;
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
class RequestHandler {
    private static final Logger LOG = Logs.of(RequestHandler.class);

    @Inject
    Drain drain;

    @Inject
    DeadlineWatcher deadlineWatcher;

    @Inject
    AdminLoginFilter adminLoginFilter;

    /** @param turn how its wait for a lane ended, if it has one */
    @ActivateRequestContext
    void handle(RequestInFlight inFlight, HttpServletRequest request, Workloads.@Nullable Turn turn, FilterChain target)
            throws IOException, ServletException {
        Logs.beginRequest(inFlight.id);
        CurrentRequest.begin(request);
        RequestDeadline deadline = RequestDeadline.begin(inFlight.deadline);
        Optional.ofNullable(turn).ifPresent(Workloads::beginTurn);
        inFlight.hasThread = true;
        deadlineWatcher.watch(inFlight, () -> answerLate(inFlight, deadline));
        try {
            if (drain.enter() || inFlight.path.startsWith("/health")) {
                target.doFilter(request, inFlight.response);
            } else {
                answerInstead(inFlight, Refusal.of(RefusalCode.NODE_STOPPING), "trouble.503.text");
            }
        } catch (IOException | ServletException | RuntimeException failure) {
            if (!inFlight.response.taken() && !inFlight.response.broken()) {
                throw failure;
            }
        } finally {
            inFlight.response.end();
            deadlineWatcher.forget(inFlight);
            drain.leave();
            Workloads.endTurn();
            RequestDeadline.end();
            CurrentRequest.end();
            Logs.endRequest();
        }
    }

    /** The server shows no error page for a request that has waited. */
    @ActivateRequestContext
    void resume(RequestInFlight inFlight, HttpServletRequest request, Workloads.@Nullable Turn turn, FilterChain target)
            throws IOException, ServletException {
        GuardedResponse response = inFlight.response;
        response.keepErrors();
        handle(inFlight, request, turn, (same, sameResponse) -> {
            try {
                target.doFilter(request, response);
            } catch (IOException | ServletException | RuntimeException failure) {
                if (response.isCommitted() || response.broken()) {
                    throw failure;
                }
                response.sendError(Problem.statusOf(Failures.refusalFor(failure).code()));
            }
            int status = response.takeError();
            if (status != 0 && !response.isCommitted()) {
                response.resetKeeping(HttpHeaders.RETRY_AFTER, HttpHeaders.CONNECTION);
                response.setHeader(RequestInFlight.ID_HEADER, inFlight.id);
                request.setAttribute(RequestDispatcher.ERROR_STATUS_CODE, status);
                request.setAttribute(RequestDispatcher.ERROR_REQUEST_URI, inFlight.path);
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

    /** The servlet, behind the login if it is an admin page. */
    FilterChain guarded(RequestInFlight inFlight, FilterChain servlet) {
        Right right = inFlight.right;
        return right == null
                ? servlet
                : (request, response) ->
                        adminLoginFilter.pass(right, (HttpServletRequest) request, inFlight.response, servlet);
    }

    /** In place of the servlet. */
    static FilterChain refusing(RequestInFlight inFlight, Refusal refusal) {
        return (request, response) -> {
            if (refusal.kind() == RefusalCode.Kind.TOO_SLOW) {
                inFlight.response.setHeader("Connection", "close");
            }
            // Whoever cut a body off is not waiting for a page.
            if (inFlight.reader.isPresent() && refusal.kind() != RefusalCode.Kind.INVALID) {
                Problem.retryHeaderOf(refusal).forEach(inFlight.response::setHeader);
                inFlight.response.sendError(Problem.statusOf(refusal.code()));
            } else {
                ServletResponses.refuse(inFlight.response, refusal);
            }
        };
    }

    private boolean answerLate(RequestInFlight inFlight, RequestDeadline deadline) {
        try {
            boolean settled = answerInstead(inFlight, RequestDeadline.missed(), "refusal.unavailable");
            if (inFlight.response.taken()) {
                LOG.warning(() -> "[request " + inFlight.id + "] Answered with 503 at its deadline");
            }
            return settled;
        } catch (IOException | RuntimeException clientHasGone) {
            return true;
        } finally {
            if (inFlight.response.taken()) {
                deadlineWatcher.stopQueries(deadline);
            }
        }
    }

    /** @param text the key of what a person is told */
    private static boolean answerInstead(RequestInFlight inFlight, Refusal refusal, String text) throws IOException {
        return inFlight.response.takeOver(
                inFlight.id,
                refusal,
                inFlight.reader.isPresent() ? "text/html;charset=UTF-8" : Problem.MEDIA_TYPE,
                inFlight.reader
                        .map(asked -> BusyPage.in(Language.preferredIn(asked), text))
                        .orElseGet(() -> Problem.of(refusal).json()));
    }
}
