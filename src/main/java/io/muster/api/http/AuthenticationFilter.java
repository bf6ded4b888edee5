package io.muster.api.http;

import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.db.DatabaseProbe;
import io.muster.platform.http.NotFoundLimiter;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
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

/** Stands before every route: checks the token, then the idempotency key. {@code Shortcuts} must make the same checks. */
@Provider
@ApplicationScoped
@Priority(Priorities.AUTHENTICATION)
public class AuthenticationFilter implements ContainerRequestFilter, ContainerResponseFilter {

    @Context
    ResourceInfo route;

    @Inject
    ApiRequest call;

    @Inject
    NotFoundLimiter notFoundLimiter;

    @Inject
    DatabaseProbe database;

    @Inject
    IdempotencyHandler idempotencyHandler;

    @Inject
    OrganizationScope organizationScope;

    @Override
    public void filter(ContainerRequestContext request) throws IOException {
        database.require();
        if (route.getResourceMethod().isAnnotationPresent(Anyone.class)) {
            return;
        }
        call.authenticate(request.getHeaderString(HttpHeaders.AUTHORIZATION));
        Caller caller = call.caller();
        if (caller.scope() != null
                && !route.getResourceMethod().isAnnotationPresent(ForScopedTokens.class)
                && !organizationScope.allows(caller, request.getUriInfo().getPath())) {
            throw Refusal.of(RefusalCode.OUTSIDE_TOKEN_SCOPE, caller.scope());
        }
        idempotencyHandler.begin(request, caller, successStatus()).ifPresent(call::setKey);
    }

    @Override
    public void filter(ContainerRequestContext request, ContainerResponseContext response) {
        boolean success = response.getStatusInfo().getFamily() == Response.Status.Family.SUCCESSFUL;
        if (success && !request.getMethod().equals("GET") && call.status() != 0) {
            response.setStatus(call.status());
        } else if (success
                && route.getResourceMethod() != null
                && route.getResourceMethod().isAnnotationPresent(SuccessStatus.class)) {
            response.setStatus(successStatus());
        } else if (response.getStatus() == 404) {
            try {
                notFoundLimiter.askedForAbsent(1);
            } catch (Refusal tooMany) {
                Problems.replace(response, Problems.responseTo(tooMany));
            }
        }
        idempotencyHandler.end(request, response);
        response.getHeaders().putSingle(HttpHeaders.CACHE_CONTROL, "no-store");
        response.getHeaders().putSingle("X-Content-Type-Options", "nosniff");
    }

    private int successStatus() {
        SuccessStatus answers = route.getResourceMethod().getAnnotation(SuccessStatus.class);
        return answers == null ? 200 : answers.value();
    }
}
