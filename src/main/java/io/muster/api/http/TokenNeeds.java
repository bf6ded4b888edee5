package io.muster.api.http;

import io.muster.platform.TokenRight;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A token that was made with only some rights reaches this route if it has one of these. {@code read} does for any {@code GET} that is not {@code secret}.
 * It reaches no route without this. On a class it holds for each route.
 */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
public @interface TokenNeeds {
    TokenRight[] value();

    /** Its answer has bank details, or lets somebody in. */
    boolean secret() default false;
}
