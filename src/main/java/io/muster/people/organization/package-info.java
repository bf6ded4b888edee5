/** Employers, agencies and events, and which accounts belong to them. */
@NullMarked
@OwnsTables({"logo", "organization", "coordinator", "rule_history"})
package io.muster.people.organization;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
