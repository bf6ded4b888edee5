package io.muster.api.http;

import io.muster.platform.Limits;
import io.muster.platform.Page;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.TokenRight;
import io.muster.platform.text.Texts;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.QueryParam;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.Comparator;
import java.util.Locale;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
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
        @Nullable TokenNeeds tokenNeeds,
        int successStatus,
        SortedSet<String> queryParameters) {
    static RouteDeclaration of(Method route) {
        ForOrganizationTokens tokens = onRouteOrClass(route, ForOrganizationTokens.class);
        SuccessStatus status = route.getAnnotation(SuccessStatus.class);
        return new RouteDeclaration(
                route.isAnnotationPresent(Anyone.class),
                route.isAnnotationPresent(ForScopedTokens.class),
                tokens == null ? null : tokens.value(),
                onRouteOrClass(route, TokenNeeds.class),
                status == null ? 0 : status.value(),
                // Also a list that always fits on one page takes what every list does.
                Stream.<AnnotatedElement>concat(
                                Stream.of(route.getParameters()),
                                Stream.concat(
                                                Stream.of(route.getParameters())
                                                        .filter(parameter ->
                                                                parameter.isAnnotationPresent(BeanParam.class))
                                                        .map(Parameter::getType),
                                                Stream.of(PageQuery.class)
                                                        .filter(paged -> route.getReturnType() == Page.class))
                                        .flatMap(bean -> Stream.of(bean.getDeclaredFields())))
                        .flatMap(element -> Stream.ofNullable(element.getAnnotation(QueryParam.class)))
                        .map(QueryParam::value)
                        .collect(Collectors.toCollection(TreeSet::new)));
    }

    /** A misspelt {@code dryRun} or filter must not pass for one that was left out. */
    void requireKnown(Set<String> given) {
        for (String name : given) {
            if (!name.isEmpty() && !queryParameters.contains(name)) {
                String shown = Texts.shorten(name, 100);
                throw Refusal.invalid(
                        shown,
                        queryParameters.stream()
                                .min(Comparator.comparing(known -> LevenshteinDistance.getDefaultInstance()
                                        .apply(known.toLowerCase(Locale.ROOT), shown.toLowerCase(Locale.ROOT))))
                                .map(nearest -> "is not a known parameter (the nearest is " + nearest + ")")
                                .orElse("is not a known parameter (this route has none)"));
            }
        }
    }

    void requireRights(Limits limits, boolean reading) {
        if (tokenNeeds == null) {
            throw Refusal.of(RefusalCode.NARROW_TOKEN);
        } else if (!limits.hasAny(tokenNeeds.value())
                && !(reading && !tokenNeeds.secret() && limits.hasAny(TokenRight.READ))) {
            throw Refusal.of(RefusalCode.TOKEN_LACKS_RIGHT, tokenNeeds.value()[0].slug());
        }
    }

    private static <A extends Annotation> @Nullable A onRouteOrClass(Method route, Class<A> type) {
        return route.isAnnotationPresent(type)
                ? route.getAnnotation(type)
                : route.getDeclaringClass().getAnnotation(type);
    }
}
