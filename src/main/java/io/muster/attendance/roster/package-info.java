/** Sign-ups as pages and exports show them. Nothing here writes. */
@NullMarked
package io.muster.attendance.roster;

import org.jspecify.annotations.NullMarked;
