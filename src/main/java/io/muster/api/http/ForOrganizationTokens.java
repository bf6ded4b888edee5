package io.muster.api.http;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets a token with the scope {@code organization:ID} reach a route, if the {@code {id}} in its path is one of that
 * organization's records. The services alone would not keep it to those: they also let an account act for itself, anywhere.
 * On a class it holds for each route that has an {@code {id}}.
 */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
public @interface ForOrganizationTokens {
    Class<? extends OrganizationLookup> value();
}
