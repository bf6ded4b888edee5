/** A job's own page, which a crowd reloads before the opening. */
@NullMarked
package io.muster.web.site.shift;

import org.jspecify.annotations.NullMarked;
