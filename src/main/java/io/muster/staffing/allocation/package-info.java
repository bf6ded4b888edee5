/** Who gets a scarce place: rounds, the waitlist and replacements. docs/developing/places.md explains the protocol. */
@NullMarked
package io.muster.staffing.allocation;

import org.jspecify.annotations.NullMarked;
