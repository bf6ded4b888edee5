package io.muster.front;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.concurrent.Workload;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a request may take, known from its method and path alone, and so before its body is read.
 *
 * @param workload the lane that it waits for, if any
 * @param credential the one whose partner it may call, or else empty
 */
record RequestLimits(@Nullable Workload workload, String credential, int largestBody) {
    private static final int MEGABYTE = 1 << 20;
    static final RequestLimits ORDINARY = new RequestLimits(null, "", MEGABYTE);

    private record Route(String method, Pattern address, RequestLimits terms) {
        Route(String method, String address, Workload workload, int megabytes) {
            this(
                    method,
                    Pattern.compile("(?:" + address + ")(?:\\.xhtml|/)?"),
                    new RequestLimits(workload, "", megabytes * MEGABYTE));
        }
    }

    /** Spared the search through the routes. */
    private static final Pattern RUSHED = Pattern.compile("(?:/api/v1)?/jobs/\\d+(?:/sign-ups)?");

    private static final List<Route> ROUTES = List.of(
            new Route(
                    "POST",
                    "/api/v1/(?:tokens|accounts|me/(?:password|contacts)|[\\w-]+/confirm)",
                    Workload.PASSWORDS,
                    1),
            new Route(
                    "POST",
                    "/login|/reset-password|/register|/invitation|/confirm-address|/join-link|/login-link|/code|/contacts|/account\\?password",
                    Workload.PASSWORDS,
                    1),
            new Route("POST", "/api/v1/organizations/[^/]+/(?:job|member)-imports", Workload.IMPORTS, 10),
            // The file, and the form around it.
            new Route("POST", "/admin/(?:member-)?import", Workload.IMPORTS, 11),
            new Route(
                    "GET",
                    "/api/v1/(?:[\\w-]+/[^/]+/(?:\\w+\\.(?:csv|xlsx|xml)|export))|/admin/download",
                    Workload.EXPORTS,
                    1),
            new Route(
                    "POST",
                    "/api/v1/(?:organizations/[^/]+/pay-runs|pay-runs/[^/]+/(?:paid|void))|/admin/pay-runs?",
                    Workload.PAY_RUNS,
                    1),
            new Route("POST", "/account\\?export", Workload.EXPORTS, 1),
            new Route(
                    "POST",
                    "/api/v1/jobs/[^/]+/messages|/api/v1/organizations/[^/]+/plan/(?:messages|invite)|/admin/(?:message|gaps)",
                    Workload.MESSAGES,
                    1),
            // The identity provider has a lane of its own, under a name that no credential can have.
            new Route("GET", "(/sso)(?:/callback)?", Workload.PARTNERS, 1),
            new Route("POST", "(/sso)", Workload.PARTNERS, 1),
            new Route("GET", "/api/v1/credentials/([^/]+)/token", Workload.PARTNERS, 1),
            new Route("POST", "/api/v1/credentials/([^/]+)/refresh", Workload.PARTNERS, 1));

    /** The forms of {@code /account} tell each other apart by the query. */
    static RequestLimits of(String method, String path, @Nullable String query) {
        if (RUSHED.matcher(path).matches()) {
            return ORDINARY;
        }
        String address = path.equals("/account") ? path + "?" + query : path;
        for (Route route : ROUTES) {
            if (route.method().equals(method)) {
                Matcher found = route.address().matcher(address);
                if (found.matches()) {
                    return found.groupCount() == 0
                            ? route.terms()
                            : new RequestLimits(
                                    route.terms().workload(),
                                    found.group(1),
                                    route.terms().largestBody());
                }
            }
        }
        return ORDINARY;
    }

    /** Files and partners take longer than the ordinary time. */
    Duration time(Duration ordinary) {
        return workload == null || workload == Workload.PASSWORDS ? ordinary : ordinary.multipliedBy(6);
    }

    Refusal tooLarge() {
        return Refusal.of(RefusalCode.BODY_TOO_LARGE, largestBody / MEGABYTE);
    }
}
