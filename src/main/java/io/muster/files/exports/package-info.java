/** Rosters, members, pay and the plan as tables. */
@NullMarked
package io.muster.files.exports;

import org.jspecify.annotations.NullMarked;
