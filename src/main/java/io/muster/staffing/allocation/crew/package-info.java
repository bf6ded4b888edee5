/** People who get their places together, or not at all. */
@NullMarked
@OwnsTables({"crew", "crew_member"})
package io.muster.staffing.allocation.crew;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
