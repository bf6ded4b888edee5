/** What work earns and costs: wages, pay runs, payout files and bills. */
@NullMarked
package io.muster.money;

import org.jspecify.annotations.NullMarked;
