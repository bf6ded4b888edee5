/** An organization's teams, and who is in them. */
@NullMarked
@OwnsTables({"team", "team_member"})
package io.muster.people.team;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
