/** What leaves Muster: the outbox, mail, SMS and calls to partners. */
@NullMarked
package io.muster.delivery;

import org.jspecify.annotations.NullMarked;
