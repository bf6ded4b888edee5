/** Web Push: the browsers that have asked for notices, and the way to them. */
@NullMarked
@OwnsTables({"push_key", "push_subscription"})
package io.muster.delivery.push;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
