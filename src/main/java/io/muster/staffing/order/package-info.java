/** What clients ask for, until it is a job. */
@NullMarked
@OwnsTables("client_order")
package io.muster.staffing.order;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
