/** Jobs: dated shifts with a capacity, and the count of their free places. */
@NullMarked
@OwnsTables("job")
package io.muster.staffing.job;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
