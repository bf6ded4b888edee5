/** May this worker take this job? docs/developing/changing.md says how to add a rule. */
@NullMarked
package io.muster.staffing.eligibility;

import org.jspecify.annotations.NullMarked;
