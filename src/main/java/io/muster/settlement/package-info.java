/** Paying what was earned, once: adjustments, pay runs, payout details and the invariant. */
@NullMarked
package io.muster.settlement;

import org.jspecify.annotations.NullMarked;
