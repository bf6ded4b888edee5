/** Sign-ups: their states, the three steps that take a place, and the one path that writes them. */
@NullMarked
@OwnsTables({"sign_up", "reservation", "work_total", "urgent_call", "call_recipient"})
package io.muster.staffing.signup;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
