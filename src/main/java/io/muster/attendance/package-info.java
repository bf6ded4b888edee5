/** The door: codes, checking in, finishing and corrections. */
@NullMarked
package io.muster.attendance;

import org.jspecify.annotations.NullMarked;
