/** The events by which each room adds to a person's export, and erases them. */
@NullMarked
package io.muster.platform.privacy;

import org.jspecify.annotations.NullMarked;
