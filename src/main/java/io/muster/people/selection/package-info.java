/** One selection of members, for the list, for steps on many, and for messages. */
@NullMarked
package io.muster.people.selection;

import org.jspecify.annotations.NullMarked;
