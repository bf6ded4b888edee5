/** Places by lot: the draw, and its published result. */
@NullMarked
package io.muster.allocation.ballot;

import org.jspecify.annotations.NullMarked;
