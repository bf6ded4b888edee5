package io.muster.front;

import io.muster.platform.concurrent.Lane;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import jakarta.inject.Inject;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/**
 * Stands before every request. One whose body is here and whose lane is free is handled at once, on the server's thread.
 * Any other gives that thread back, and goes to {@link Waiting}.
 */
public class FrontFilter extends HttpFilter {
    private static final byte[] NO_BODY = {};

    @Inject
    Settings settings;

    @Inject
    Workloads workloads;

    @Inject
    Handling handling;

    @Inject
    Waiting waiting;

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        if (request.getDispatcherType() == DispatcherType.ERROR) {
            handling.showError(new BufferedRequest(request, NO_BODY), response, chain);
            return;
        }
        var errand = new Errand(request, response, settings.get(Setting.REQUEST_TIMEOUT));
        response.setHeader(Errand.ID_HEADER, errand.id);
        long length = request.getContentLengthLong();
        Workload workload = errand.terms.workload();
        Lane lane = workload == null ? null : workloads.lane(workload, errand.terms.credential());
        if (length > errand.terms.largestBody()) {
            handling.handle(
                    errand,
                    new BufferedRequest(request, NO_BODY),
                    null,
                    Handling.refusing(errand, errand.terms.tooLarge()));
        } else if (!request.isAsyncSupported()) {
            // A static file, or a path that leads nowhere. Neither has any use for a body.
            handling.handle(errand, new BufferedRequest(request, NO_BODY), null, handling.guarded(errand, chain));
        } else if (!bodyIsHere(request) || (lane != null && !lane.tryEnter())) {
            waiting.begin(errand);
        } else {
            try {
                byte[] body = length > 0 ? request.getInputStream().readNBytes((int) length) : NO_BODY;
                handling.handle(
                        errand,
                        new BufferedRequest(request, body),
                        workload == null ? null : new Workloads.Turn(workload, null),
                        handling.guarded(errand, chain));
            } finally {
                if (lane != null) {
                    lane.leave();
                }
            }
        }
    }

    private static boolean bodyIsHere(HttpServletRequest request) {
        long length = request.getContentLengthLong();
        if (length < 0) {
            // HTTP/2 can send a body without announcing it.
            return request.getHeader("Transfer-Encoding") == null
                    && (request.getProtocol().startsWith("HTTP/1")
                            || request.getMethod().equals("GET"));
        }
        try {
            return length == 0 || request.getInputStream().available() >= length;
        } catch (IOException cutOff) {
            return false;
        }
    }
}
