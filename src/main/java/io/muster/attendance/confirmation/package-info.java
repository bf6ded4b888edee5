/** "Still coming?": the question before a shift, its answer, and what silence leads to. */
@NullMarked
package io.muster.attendance.confirmation;

import org.jspecify.annotations.NullMarked;
