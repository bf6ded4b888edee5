/** Threads, waiting and background work. */
@NullMarked
package io.muster.platform.concurrent;

import org.jspecify.annotations.NullMarked;
