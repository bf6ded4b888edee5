package io.muster.api.http;

import io.muster.platform.Caller;
import io.muster.platform.Precondition;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.db.DatabaseProbe;
import io.muster.platform.http.NotFoundLimiter;
import io.muster.platform.http.Unchanged;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.container.ContainerResponseFilter;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Stands before every route: checks the token and the query's names, then the idempotency key. */
@Provider
@ApplicationScoped
@Priority(Priorities.AUTHENTICATION)
public class AuthenticationFilter implements ContainerRequestFilter, ContainerResponseFilter {

    private static final Pattern ID = Pattern.compile("\\d{1,18}");

    private final Map<Method, RouteDeclaration> declarations = new ConcurrentHashMap<>();
    private final Map<Class<? extends OrganizationLookup>, OrganizationLookup> lookups = new ConcurrentHashMap<>();

    @Context
    ResourceInfo resource;

    @Inject
    ApiRequest apiRequest;

    @Inject
    NotFoundLimiter notFoundLimiter;

    @Inject
    DatabaseProbe database;

    @Inject
    IdempotencyHandler idempotencyHandler;

    @Inject
    Instance<OrganizationLookup> lookupBeans;

    @Override
    public void filter(ContainerRequestContext request) throws IOException {
        try {
            admit(request, declarations.computeIfAbsent(resource.getResourceMethod(), RouteDeclaration::of));
        } catch (Refusal refusal) {
            // The server would wrap a thrown one, with a stack trace.
            request.abortWith(Problems.responseTo(refusal));
        }
    }

    @Override
    public void filter(ContainerRequestContext request, ContainerResponseContext response) {
        boolean success = response.getStatusInfo().getFamily() == Response.Status.Family.SUCCESSFUL;
        if (success && apiRequest.status() != 0) {
            response.setStatus(apiRequest.status());
        } else if (response.getStatus() == 404) {
            try {
                notFoundLimiter.askedForAbsent(1);
            } catch (Refusal tooMany) {
                Problems.replace(response, Problems.responseTo(tooMany));
            }
        }
        if (response.getEntity() instanceof Precondition.Subject subject) {
            response.getHeaders().putSingle(HttpHeaders.ETAG, Unchanged.entityTagOf(subject));
        }
        idempotencyHandler.end(request, response);
        response.getHeaders().putSingle(HttpHeaders.CACHE_CONTROL, "no-store");
        response.getHeaders().putSingle("X-Content-Type-Options", "nosniff");
    }

    private void admit(ContainerRequestContext request, RouteDeclaration route) throws IOException {
        database.require();
        apiRequest.setStatus(route.successStatus());
        if (route.forAnyone()) {
            route.requireKnown(request.getUriInfo().getQueryParameters().keySet());
            return;
        }
        apiRequest.authenticate(request.getHeaderString(HttpHeaders.AUTHORIZATION));
        Caller caller = apiRequest.caller();
        if (caller.scope() != null && !route.forScopedTokens() && !isWithinItsOrganization(caller, route, request)) {
            throw caller.limits().awaitsSecondFactor()
                    ? Refusal.of(RefusalCode.SECOND_FACTOR_REQUIRED)
                    : Refusal.of(RefusalCode.OUTSIDE_TOKEN_SCOPE, caller.scope());
        } else if (caller.limits().narrow()) {
            boolean reading = request.getMethod().matches("GET|HEAD");
            route.requireRights(caller.limits(), reading);
            apiRequest.setLimits(reading ? caller.limits() : caller.limits().toWrite());
        }
        route.requireKnown(request.getUriInfo().getQueryParameters().keySet());
        Optional.ofNullable(request.getHeaderString(HttpHeaders.IF_MATCH))
                .map(Unchanged::byTag)
                .ifPresent(apiRequest::setPrecondition);
        idempotencyHandler
                .begin(request, caller, route.successStatus() == 0 ? 200 : route.successStatus())
                .ifPresent(apiRequest::setKey);
    }

    private boolean isWithinItsOrganization(Caller caller, RouteDeclaration route, ContainerRequestContext request) {
        Class<? extends OrganizationLookup> lookup = route.organizationLookup();
        if (lookup == null || Caller.organizationIn(caller.scope()).isEmpty()) {
            return false;
        } else if (lookup == OrganizationLookup.None.class) {
            return true;
        }
        String id = request.getUriInfo().getPathParameters().getFirst("id");
        return id != null
                && ID.matcher(id).matches()
                && caller.may(
                        Right.ORGANIZE,
                        lookups.computeIfAbsent(
                                        lookup, type -> lookupBeans.select(type).get())
                                .organizationOf(caller, Long.parseLong(id)));
    }
}
