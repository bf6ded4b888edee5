/** A named lock for the whole cluster, on MySQL or on Redis. docs/locks.md has the guarantees and the limits. */
@NullMarked
package io.muster.lock;

import org.jspecify.annotations.NullMarked;
