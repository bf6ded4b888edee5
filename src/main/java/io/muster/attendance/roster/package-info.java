/** Sign-ups as pages and exports show them. Nothing here writes. */
@NullMarked
@OwnsTables("day_list_entry")
package io.muster.attendance.roster;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
