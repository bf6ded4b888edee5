package io.muster.web.admin;

import io.muster.platform.Right;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The right that opens an admin page, in the organization or on the job that it is about. Without it, the page is for coordinators. */
@Inherited
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface OpenTo {

    Right UNLESS_SAID = Right.ORGANIZE;

    Right value();
}
