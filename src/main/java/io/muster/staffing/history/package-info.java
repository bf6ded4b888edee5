/** Who changed what, and when, on each job and sign-up. */
@NullMarked
@OwnsTables("history")
package io.muster.staffing.history;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
