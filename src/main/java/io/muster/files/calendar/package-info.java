/** Workers' shifts as calendar feeds. */
@NullMarked
@OwnsTables("calendar_feed")
package io.muster.files.calendar;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
