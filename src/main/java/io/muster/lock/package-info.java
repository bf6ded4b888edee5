/**
 * A named lock for the whole cluster. Programs use {@link ClusterLock}, {@link Lease}, {@link LeaseTerms} and {@link Fences}.
 * The two beans behind them are {@link MySqlLock} and {@link RedissonLock}; {@link LeasedLock} has the waiting and renewing
 * that they share. docs/developing/locks.md has the guarantees and the limits.
 */
@NullMarked
@OwnsTables({"cluster_lock", "lock_fence", "node"})
package io.muster.lock;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
