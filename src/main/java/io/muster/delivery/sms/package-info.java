/** Short messages: the outbox for them, the providers, and what a day may cost. */
@NullMarked
package io.muster.delivery.sms;

import org.jspecify.annotations.NullMarked;
