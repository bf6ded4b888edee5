/** Jobs: dated shifts with a capacity, and the count of their free places. */
@NullMarked
package io.muster.staffing.job;

import org.jspecify.annotations.NullMarked;
