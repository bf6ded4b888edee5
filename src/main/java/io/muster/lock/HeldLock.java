package io.muster.lock;

import java.time.Instant;

/** A lease as an administrator sees it. {@code holder} names the node. */
public record HeldLock(String name, String holder, long fencingToken, Instant acquiredAt, Instant expiresAt) {}
