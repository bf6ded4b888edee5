package io.muster.faults.every;

/** What can happen to one statement. */
enum Blow {
    /** MySQL never hears of it. */
    CUT_BEFORE,
    /** MySQL runs it, and its answer is lost with the connection. */
    CUT_AFTER,
    /** It is held up, and meanwhile the caller asks again. */
    DELAY,
    /** Only for a commit: the node loses the connection, and MySQL gets the commit later. */
    LATE;

    boolean fits(Step step) {
        return this != LATE || step.commits();
    }
}
