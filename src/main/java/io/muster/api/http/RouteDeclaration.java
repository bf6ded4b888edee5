package io.muster.api.http;

import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/**
 * What a route's annotations say.
 *
 * @param organizationLookup null if an organization's token may not reach it
 * @param successStatus 0 unless it has chosen one
 */
record RouteDeclaration(
        boolean forAnyone,
        boolean forScopedTokens,
        @Nullable Class<? extends OrganizationLookup> organizationLookup,
        int successStatus) {
    static RouteDeclaration of(Method route) {
        ForOrganizationTokens tokens = route.isAnnotationPresent(ForOrganizationTokens.class)
                ? route.getAnnotation(ForOrganizationTokens.class)
                : route.getDeclaringClass().getAnnotation(ForOrganizationTokens.class);
        SuccessStatus status = route.getAnnotation(SuccessStatus.class);
        return new RouteDeclaration(
                route.isAnnotationPresent(Anyone.class),
                route.isAnnotationPresent(ForScopedTokens.class),
                tokens == null ? null : tokens.value(),
                status == null ? 0 : status.value());
    }
}
