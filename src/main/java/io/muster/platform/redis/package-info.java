/** The optional Redis. */
@NullMarked
package io.muster.platform.redis;

import org.jspecify.annotations.NullMarked;
