package io.muster.staffing.eligibility;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** What is known about some workers and jobs. Each kind is read once, when a rule first asks for it, on whichever thread. */
public final class Facts {
    private final Map<Class<?>, Record> known = new ConcurrentHashMap<>();
    private final Function<Class<?>, Record> reader;

    Facts(Function<Class<?>, Record> reader) {
        this.reader = reader;
    }

    /** These and no others, as a rule's test needs them. */
    public static Facts of(Record... given) {
        return new Facts(kind -> Stream.of(given)
                .filter(kind::isInstance)
                .findAny()
                .orElseThrow(() -> new IllegalStateException("No " + kind.getSimpleName() + " were given")));
    }

    public <T extends Record> T get(Class<T> kind) {
        return kind.cast(known.computeIfAbsent(kind, reader));
    }
}
