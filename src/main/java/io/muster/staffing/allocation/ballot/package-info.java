/** Places by lot: the draw, and its published result. */
@NullMarked
@OwnsTables("ballot_entry")
package io.muster.staffing.allocation.ballot;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
