/** Who changed what, and when, on each job and sign-up. */
@NullMarked
package io.muster.audit;

import org.jspecify.annotations.NullMarked;
