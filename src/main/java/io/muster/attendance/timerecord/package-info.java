/** The door: codes, checking in, finishing and corrections. */
@NullMarked
package io.muster.attendance.timerecord;

import org.jspecify.annotations.NullMarked;
