/** The read models that fill the facts which rules ask for. */
@NullMarked
package io.muster.staffing.eligibility.readers;

import org.jspecify.annotations.NullMarked;
