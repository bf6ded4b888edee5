/** Work on many jobs at once: steps on a selection, series, the grid, and gaps. */
@NullMarked
package io.muster.staffing.planning;

import org.jspecify.annotations.NullMarked;
