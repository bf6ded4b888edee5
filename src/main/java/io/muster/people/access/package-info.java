/** The access log: who logged in, was given a role or a token, or took data away. */
@NullMarked
@OwnsTables({"access_log"})
package io.muster.people.access;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
