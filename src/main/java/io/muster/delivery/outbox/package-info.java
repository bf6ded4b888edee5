/** Messages that are committed with the change that causes them, and delivered afterwards, at least once. */
@NullMarked
package io.muster.delivery.outbox;

import org.jspecify.annotations.NullMarked;
