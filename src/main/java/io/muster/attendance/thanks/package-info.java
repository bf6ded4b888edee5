/** What members get for their hours: credit, perks, the desk that hands them out, and a certificate. */
@NullMarked
@OwnsTables({"credit", "perk", "hand_out"})
package io.muster.attendance.thanks;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
