package io.muster.platform.http;

import io.muster.platform.concurrent.Workload;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The request waits in this workload's lane before it gets a thread. It goes on a route's method, or on a page's class. */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@Repeatable(Lane.Several.class)
public @interface Lane {
    Workload value();

    /** Which of the workload's lanes, where it has many. {@code {name}} stands for that parameter of the path. */
    String name() default "";

    /** For a page: the requests that wait. By default those are its forms. */
    String[] methods() default "POST";

    /** For a page: the one of its addresses that waits, with the query if that tells its forms apart. By default all do. */
    String only() default "";

    @Target({ElementType.TYPE, ElementType.METHOD})
    @Retention(RetentionPolicy.RUNTIME)
    @interface Several {
        Lane[] value();
    }
}
