package io.muster.front;

import io.muster.platform.concurrent.Bulkhead;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.spi.BeanManager;
import jakarta.inject.Inject;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRegistration;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;

/**
 * Stands before every request. One whose body is here and whose lane is free is handled at once, on the server's thread.
 * Any other gives that thread back, and goes to {@link RequestWaiter}.
 */
public class FrontFilter extends HttpFilter {
    private static final byte[] NO_BODY = {};

    @Inject
    Settings settings;

    @Inject
    Workloads workloads;

    @Inject
    RequestHandler requestHandler;

    @Inject
    RequestWaiter requestWaiter;

    @Inject
    BeanManager beans;

    private RouteTable routes = new RouteTable(List.of());

    /** Resources and the admin views' beans are known to CDI, and the other pages to the servlet container. */
    @Override
    public void init() throws ServletException {
        var classes = new HashSet<Class<?>>();
        beans.getBeans(Object.class, Any.Literal.INSTANCE).forEach(bean -> classes.add(bean.getBeanClass()));
        for (ServletRegistration servlet :
                getServletContext().getServletRegistrations().values()) {
            String name = servlet.getClassName();
            if (name != null && name.startsWith("io.muster.")) {
                try {
                    classes.add(Class.forName(name));
                } catch (ClassNotFoundException absent) {
                    throw new ServletException(absent);
                }
            }
        }
        routes = new RouteTable(classes);
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        if (request.getDispatcherType() == DispatcherType.ERROR) {
            requestHandler.showError(new BufferedRequest(request, NO_BODY), response, chain);
            return;
        }
        var inFlight = new RequestInFlight(request, response, routes, settings.get(Setting.REQUEST_TIMEOUT));
        response.setHeader(RequestInFlight.ID_HEADER, inFlight.id);
        long length = request.getContentLengthLong();
        Workload workload = inFlight.limits.workload();
        Bulkhead lane = workload == null ? null : workloads.lane(workload, inFlight.limits.laneName());
        if (length > inFlight.limits.largestBody()) {
            requestHandler.handle(
                    inFlight,
                    new BufferedRequest(request, NO_BODY),
                    null,
                    RequestHandler.refusing(inFlight, inFlight.limits.tooLarge()));
        } else if (!request.isAsyncSupported()) {
            // A static file, or a path that leads nowhere. Neither has any use for a body.
            requestHandler.handle(
                    inFlight, new BufferedRequest(request, NO_BODY), null, requestHandler.guarded(inFlight, chain));
        } else if (!bodyIsHere(request) || (lane != null && !lane.tryEnter())) {
            requestWaiter.begin(inFlight);
        } else {
            try {
                byte[] body = length > 0 ? request.getInputStream().readNBytes((int) length) : NO_BODY;
                requestHandler.handle(
                        inFlight,
                        new BufferedRequest(request, body),
                        workload == null ? null : new Workloads.Turn(workload, null),
                        requestHandler.guarded(inFlight, chain));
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
