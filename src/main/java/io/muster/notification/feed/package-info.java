/** Every change in an organization, once and in order. */
@NullMarked
@OwnsTables({"change_feed", "change_batch"})
package io.muster.notification.feed;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
