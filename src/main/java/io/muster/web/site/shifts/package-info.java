/** Finding a shift, taking it, and seeing those that one has. */
@NullMarked
package io.muster.web.site.shifts;

import org.jspecify.annotations.NullMarked;
