package io.muster.web.admin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Who may open an admin page. Without it, coordinators and administrators may. */
@Inherited
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface OpenTo {
    /** Each includes those after it. */
    enum Staff {
        DOOR_STAFF,
        COORDINATORS,
        ADMINISTRATORS
    }

    Staff value();
}
