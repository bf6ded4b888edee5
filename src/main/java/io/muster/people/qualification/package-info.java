/** What an organization certifies, and who holds it until when. */
@NullMarked
@OwnsTables({"qualification", "qualification_grant"})
package io.muster.people.qualification;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
