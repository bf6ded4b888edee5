/** Places that pass from one worker to another, alone or in a swap. */
@NullMarked
package io.muster.staffing.allocation.handover;

import org.jspecify.annotations.NullMarked;
