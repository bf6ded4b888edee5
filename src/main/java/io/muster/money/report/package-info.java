/** The owner's figures, and what waits for those who keep the money. */
@NullMarked
package io.muster.money.report;

import org.jspecify.annotations.NullMarked;
