/** What clients owe: prices, sign-off, bills and the invariant. */
@NullMarked
@OwnsTables({"bill", "bill_line", "sign_off"})
package io.muster.money.billing;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
