/** Who is needed, booked, here and missing on the jobs of the next hours. */
@NullMarked
package io.muster.attendance.board;

import org.jspecify.annotations.NullMarked;
