/** A read-through cache: Caffeine in each node, then Redis, then the database. docs/developing/cache.md has the staleness bounds. */
@NullMarked
package io.muster.cache;

import org.jspecify.annotations.NullMarked;
