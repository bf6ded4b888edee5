/** When an organization forgets people: after a period, when an event is over, or when it closes. */
@NullMarked
@OwnsTables({"retention", "farewell"})
package io.muster.people.retention;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
