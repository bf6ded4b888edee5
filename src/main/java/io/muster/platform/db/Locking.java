package io.muster.platform.db;

/** What a transaction does about a row that another has locked. */
public enum Locking {
    WAIT,
    /** Leaves the row out, so that the transaction can work for many without one holding up the rest. */
    SKIP
}
