/** What shifts earn, and the sums of it. */
@NullMarked
package io.muster.pay;

import org.jspecify.annotations.NullMarked;
