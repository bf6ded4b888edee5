/** Places that pass from one worker to another, alone or in a swap. */
@NullMarked
@OwnsTables({"hand_over", "hand_over_offer"})
package io.muster.staffing.allocation.handover;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
