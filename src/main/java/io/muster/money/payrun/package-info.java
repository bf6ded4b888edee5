/** Paying what was earned, once: adjustments, pay runs, payout details and the invariant. */
@NullMarked
package io.muster.money.payrun;

import org.jspecify.annotations.NullMarked;
