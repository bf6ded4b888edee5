/** Who works which job: jobs, planning, eligibility, sign-ups, allocation and their history. */
@NullMarked
package io.muster.staffing;

import org.jspecify.annotations.NullMarked;
