/** A named lock for the whole cluster, on MySQL or on Redis. docs/locks.md has the guarantees and the limits. */
@NullMarked
@OwnsTables({"cluster_lock", "lock_fence", "node"})
package io.muster.lock;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
