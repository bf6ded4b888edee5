/** Pay runs as files for a bank or for Alipay. */
@NullMarked
package io.muster.money.payout;

import org.jspecify.annotations.NullMarked;
