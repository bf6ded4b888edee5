/** The workers' pages for finding shifts, crews, hand-overs and ballots. */
@NullMarked
package io.muster.web.site.allocation;

import org.jspecify.annotations.NullMarked;
