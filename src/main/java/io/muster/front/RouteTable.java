package io.muster.front;

import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.muster.api.Api;
import io.muster.platform.Right;
import io.muster.platform.http.BodyLimit;
import io.muster.platform.http.Lane;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import jakarta.servlet.annotation.WebServlet;
import jakarta.ws.rs.ApplicationPath;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the routes and pages declare, by their addresses. The front needs it before the server has chosen one of them. */
final class RouteTable {
    private static final String API =
            Api.class.getAnnotation(ApplicationPath.class).value();
    private static final String VIEW = ".xhtml";
    private static final Splitter SEGMENTS = Splitter.on('/').omitEmptyStrings();

    /** @param query null if any will do */
    private record Route(List<String> segments, @Nullable String query, RequestLimits limits) {
        boolean matches(List<String> path, @Nullable String givenQuery) {
            if (path.size() != segments.size() || (query != null && !query.equals(givenQuery))) {
                return false;
            }
            for (int i = 0; i < path.size(); i++) {
                String segment = segments.get(i);
                if (!segment.equals(path.get(i)) && !segment.startsWith("{") && !segment.equals("*")) {
                    return false;
                }
            }
            return true;
        }

        RequestLimits limitsAt(List<String> path) {
            int parameter = segments.indexOf(limits.laneName());
            return parameter < 0
                    ? limits
                    : new RequestLimits(limits.workload(), path.get(parameter), limits.largestBody());
        }
    }

    /** By HTTP method. Only those whose limits are not the ordinary ones. */
    private final ListMultimap<String, Route> routes = ArrayListMultimap.create();

    private final Map<String, Right> rights = new HashMap<>();

    /** Classes that are no resource, servlet or admin view's bean are passed over. */
    RouteTable(Collection<Class<?>> classes) {
        for (Class<?> type : classes) {
            if (type.isAnnotationPresent(Path.class)) {
                Stream.of(type.getMethods()).forEach(this::addRoute);
            } else if (type.isAnnotationPresent(WebServlet.class)) {
                WebServlet servlet = type.getAnnotation(WebServlet.class);
                Stream.of(servlet.value(), servlet.urlPatterns())
                        .flatMap(Stream::of)
                        .forEach(path -> addPage(type, path));
            } else if (type.isAnnotationPresent(AdminView.class)) {
                for (String path : type.getAnnotation(AdminView.class).value()) {
                    addPage(type, path);
                    addPage(type, path + VIEW);
                }
            }
        }
    }

    RequestLimits limitsOf(String method, String path, @Nullable String query) {
        List<String> segments = SEGMENTS.splitToList(path);
        for (Route route : routes.get(method)) {
            if (route.matches(segments, query)) {
                return route.limitsAt(segments);
            }
        }
        return RequestLimits.ORDINARY;
    }

    /** For a path under {@code /admin}. */
    Right rightFor(String path) {
        return rights.getOrDefault(path, OpenTo.UNLESS_SAID);
    }

    private void addRoute(Method route) {
        String path = API + "/" + pathOf(route.getDeclaringClass()) + "/" + pathOf(route);
        Stream.of(route.getAnnotations())
                .flatMap(one -> Stream.ofNullable(one.annotationType().getAnnotation(HttpMethod.class)))
                .forEach(verb -> add(verb.value(), path, route.getAnnotation(Lane.class), route));
    }

    private void addPage(Class<?> page, String path) {
        for (Lane lane : page.getAnnotationsByType(Lane.class)) {
            String address = lane.only().isEmpty() ? path : lane.only();
            Stream.of(lane.methods()).forEach(method -> add(method, address, lane, page));
        }
        // For the forms that have no lane.
        add("POST", path, null, page);
        if (page.isAnnotationPresent(OpenTo.class)) {
            rights.put(path, page.getAnnotation(OpenTo.class).value());
        }
    }

    private void add(String method, String address, @Nullable Lane lane, AnnotatedElement declaring) {
        BodyLimit body = declaring.getAnnotation(BodyLimit.class);
        var limits = new RequestLimits(
                lane == null ? null : lane.value(),
                lane == null ? "" : lane.name(),
                (body == null ? 1 : body.megabytes()) * RequestLimits.MEGABYTE);
        if (!limits.equals(RequestLimits.ORDINARY)) {
            String[] parts = address.split("\\?", 2);
            routes.put(method, new Route(SEGMENTS.splitToList(parts[0]), parts.length == 1 ? null : parts[1], limits));
        }
    }

    private static String pathOf(AnnotatedElement element) {
        Path path = element.getAnnotation(Path.class);
        return path == null ? "" : path.value();
    }
}
