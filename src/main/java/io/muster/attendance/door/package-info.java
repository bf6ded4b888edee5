/** Checking in and out by a worker's code. */
@NullMarked
package io.muster.attendance.door;

import org.jspecify.annotations.NullMarked;
