/** Who changed what, and when, on each job and sign-up. */
@NullMarked
package io.muster.staffing.history;

import org.jspecify.annotations.NullMarked;
