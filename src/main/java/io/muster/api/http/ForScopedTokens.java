package io.muster.api.http;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Lets a token of any scope reach this route's service, which checks the scope. A route with neither this nor {@link ForOrganizationTokens} refuses scoped tokens. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface ForScopedTokens {}
