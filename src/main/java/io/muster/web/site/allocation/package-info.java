/** Crews, hand-overs and ballots, as workers see them. */
@NullMarked
package io.muster.web.site.allocation;

import org.jspecify.annotations.NullMarked;
