/** A job's own page, which a crowd reloads before the opening. */
@NullMarked
package io.muster.web.site.shifts;

import org.jspecify.annotations.NullMarked;
