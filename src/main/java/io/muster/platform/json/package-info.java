/** JSON that is strict about types, and the same on every server. */
@NullMarked
package io.muster.platform.json;

import org.jspecify.annotations.NullMarked;
