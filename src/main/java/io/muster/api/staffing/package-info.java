/** The routes for jobs, plans, sign-ups, crews and hand-overs. */
@NullMarked
package io.muster.api.staffing;

import org.jspecify.annotations.NullMarked;
