/** The routes for planning, ballots, crews and hand-overs. */
@NullMarked
package io.muster.api.staffing;

import org.jspecify.annotations.NullMarked;
