package io.muster.platform.http;

import io.muster.platform.concurrent.Workload;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The request waits in this workload's lane before it gets a thread. On a page, that holds for its forms. */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
public @interface Lane {
    Workload value();
}
