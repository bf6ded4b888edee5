package io.muster.platform;

import static java.util.Objects.requireNonNullElse;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks through the wrappers that the container, the JPA provider and the driver put around a failure. */
public final class Causes {
    private Causes() {}

    public static Stream<Throwable> of(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(32);
    }

    public static <T extends Throwable> Optional<T> find(Throwable failure, Class<T> type) {
        return of(failure).filter(type::isInstance).map(type::cast).findFirst();
    }

    /** The innermost cause, in one line. */
    public static String summary(Throwable failure) {
        Throwable root = of(failure).reduce(failure, (outer, inner) -> inner);
        return requireNonNullElse(root.getMessage(), "")
                .lines()
                .filter(line -> !line.isBlank())
                .findFirst()
                .orElse(root.getClass().getSimpleName());
    }
}
