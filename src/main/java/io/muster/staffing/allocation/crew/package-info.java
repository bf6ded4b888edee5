/** People who get their places together, or not at all. */
@NullMarked
package io.muster.staffing.allocation.crew;

import org.jspecify.annotations.NullMarked;
