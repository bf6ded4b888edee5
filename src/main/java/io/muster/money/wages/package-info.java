/** What shifts earn, and the sums of it. */
@NullMarked
package io.muster.money.wages;

import org.jspecify.annotations.NullMarked;
