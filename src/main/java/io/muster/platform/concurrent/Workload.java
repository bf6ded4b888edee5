package io.muster.platform.concurrent;

import io.muster.platform.RefusalCode;

/** The kinds of work that could starve sign-ups. Each has a {@link Bulkhead} on every node. */
public enum Workload {
    /** Wider than the hashing, so that a login which waits for the database keeps no other from hashing. */
    PASSWORDS(3 * hashesAtOnce(), 2000, RefusalCode.TOO_MANY_PASSWORD_CHECKS),
    /** A file at the limits takes a good part of a small heap. */
    IMPORTS(1, 8, RefusalCode.OTHER_IMPORTS_RUNNING),
    EXPORTS(4, 50, RefusalCode.OTHER_EXPORTS_RUNNING),
    MESSAGES(2, 20, RefusalCode.OTHER_MESSAGES_RUNNING),
    /** A large run takes a good part of a small heap, and one of the database's cores. */
    PAY_RUNS(1, 50, RefusalCode.OTHER_PAY_RUNS_RUNNING),
    /** Pages and lists that read weeks of an organization's shifts. */
    REPORTS(2, 100, RefusalCode.OTHER_REPORTS_RUNNING),
    /** Waits for a name server, about an address that a worker has given. */
    LOOKUPS(2, 100, RefusalCode.OTHER_LOOKUPS_RUNNING),

    /** One lane for each credential. */
    PARTNERS(16, 1000, RefusalCode.TOO_MANY_PARTNER_CALLS);

    private final int width;
    private final int length;
    private final RefusalCode whenBusy;

    Workload(int width, int length, RefusalCode whenBusy) {
        this.width = width;
        this.length = length;
        this.whenBusy = whenBusy;
    }

    /** A hash takes a core and 19 MiB. Half of the cores stay free for everything else. */
    public static int hashesAtOnce() {
        return Math.max(1, Math.min(8, Runtime.getRuntime().availableProcessors() / 2));
    }

    public int width() {
        return width;
    }

    Bulkhead newLane() {
        return new Bulkhead(width, length, whenBusy);
    }
}
