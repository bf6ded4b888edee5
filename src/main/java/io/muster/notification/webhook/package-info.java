/** Signed events, posted to partners. */
@NullMarked
@OwnsTables("webhook")
package io.muster.notification.webhook;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
