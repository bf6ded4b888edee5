/** When workers came and left: every punch, the times that count, and the pay that follows. */
@NullMarked
@OwnsTables("punch")
package io.muster.attendance.timerecord;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
