/** How people come to an organization by themselves: join links and invitations. */
@NullMarked
@OwnsTables({"join_link", "poster_claim"})
package io.muster.people.joining;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
