/** Second factors: passkeys, one-time passwords and recovery codes. */
@NullMarked
@OwnsTables({"second_factor", "recovery_code"})
package io.muster.people.account.factor;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
