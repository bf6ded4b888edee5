/** Who turned up: rosters, the door and the time record. */
@NullMarked
package io.muster.attendance;

import org.jspecify.annotations.NullMarked;
