/** Who hears of a change: notices, webhooks and the feed of changes. */
@NullMarked
package io.muster.notification;

import org.jspecify.annotations.NullMarked;
