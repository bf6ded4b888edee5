/** Short messages: the outbox for them, the providers, and what a day may cost. */
@NullMarked
@OwnsTables("sms_count")
package io.muster.delivery.sms;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
