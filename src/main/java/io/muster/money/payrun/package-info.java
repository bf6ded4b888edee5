/** Paying what was earned, once: adjustments, pay runs, payout details and the invariant. */
@NullMarked
@OwnsTables({
    "pay_book",
    "pay_run",
    "payout",
    "pay_line",
    "adjustment",
    "held_shift",
    "revised_shift",
    "payout_details",
    "payee_name",
    "pay_query"
})
package io.muster.money.payrun;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
