/** Messages that are committed with the change that causes them, and delivered afterwards, at least once. */
@NullMarked
@OwnsTables("outbox")
package io.muster.delivery.outbox;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
