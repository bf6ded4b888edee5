/** What the rules of eligibility need to know about sign-ups. */
@NullMarked
package io.muster.staffing.eligibility.readers;

import org.jspecify.annotations.NullMarked;
