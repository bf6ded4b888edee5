/** When workers came and left, and the pay that follows. */
@NullMarked
package io.muster.attendance.timerecord;

import org.jspecify.annotations.NullMarked;
