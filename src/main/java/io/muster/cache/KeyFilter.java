package io.muster.cache;

/** Stands before a cache's loader, and turns away keys that cannot exist. */
interface KeyFilter {
    enum Verdict {
        MAY_EXIST,
        NOT_IN_BLOOM_FILTER,
        OUT_OF_RANGE,
        /** Out of range by a query made just now, so it may be kept like the result of a load. */
        OUT_OF_RANGE_JUST_NOW
    }

    KeyFilter NONE = key -> Verdict.MAY_EXIST;

    Verdict check(String key);

    /** Called about once a minute, from one thread. */
    default void maintain() {}

    /** Writes may have been missed, or made by hand. */
    default void forget() {}
}
