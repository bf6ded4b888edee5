/** Places by lot: the draw, and its published result. */
@NullMarked
package io.muster.staffing.allocation.ballot;

import org.jspecify.annotations.NullMarked;
