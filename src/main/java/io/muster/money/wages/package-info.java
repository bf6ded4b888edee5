/** What shifts earn, and the sums of it. */
@NullMarked
@OwnsTables("supplements")
package io.muster.money.wages;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
