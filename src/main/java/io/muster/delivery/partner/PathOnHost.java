package io.muster.delivery.partner;

import jakarta.validation.Constraint;
import jakarta.validation.Payload;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** What follows a host's base URL. It starts with a slash, so it cannot lead to another host. */
@Size(max = 1000)
@Pattern(
        regexp = "/(?:[\\w.~!$&'()*+,;=:@/?-]|%\\p{XDigit}{2})*+",
        message = "must be a URL's path, such as /oauth/token")
@Constraint(validatedBy = {})
@Target(ElementType.FIELD)
@Retention(RetentionPolicy.RUNTIME)
public @interface PathOnHost {
    String message() default "must be a path";

    Class<?>[] groups() default {};

    Class<? extends Payload>[] payload() default {};
}
