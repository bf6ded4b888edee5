/** What clients owe. */
@NullMarked
package io.muster.money.billing;

import org.jspecify.annotations.NullMarked;
