/** Other people's services: where they are, and one shared login to each. */
@NullMarked
@OwnsTables({"host", "credential"})
package io.muster.delivery.partner;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
