/** Sign-ups as pages and exports show them. Nothing here writes. */
@NullMarked
package io.muster.roster;

import org.jspecify.annotations.NullMarked;
