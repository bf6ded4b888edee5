/** Rosters, members, pay and the plan as tables. */
@NullMarked
@OwnsTables("plan_export")
package io.muster.files.exports;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
