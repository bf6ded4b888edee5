package io.muster.platform;

/** What a caller takes a record to be, so that their change overwrites nothing that they have not seen. */
public interface Precondition {
    Precondition NONE = current -> true;

    /** A record that can be changed on a condition. */
    interface Subject {
        /** What a coordinator can change, without what changes by itself, such as a count of places. */
        Record editable();
    }

    boolean holdsFor(Subject current);

    /** Call with the record locked. */
    default void require(Subject current) {
        if (!holdsFor(current)) {
            throw Refusal.of(RefusalCode.PRECONDITION_FAILED);
        }
    }
}
