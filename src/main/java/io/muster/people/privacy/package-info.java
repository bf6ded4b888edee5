/** A person's copy of their data, and its erasure. */
@NullMarked
package io.muster.people.privacy;

import org.jspecify.annotations.NullMarked;
