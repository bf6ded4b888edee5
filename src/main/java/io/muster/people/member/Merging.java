package io.muster.people.member;

/** Fired inside the transaction that merges a twin into the member who is kept, with both accounts locked. Each room moves its own rows, or refuses. */
public record Merging(long organizationId, long twinId, long keptId) {

    /** Fired before the accounts are locked, for the locks that come first. */
    public record Locks(long organizationId, long twinId) {}
}
