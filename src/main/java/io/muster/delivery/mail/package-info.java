/** Mail from templates, through the outbox and the container's mail session. */
@NullMarked
package io.muster.delivery.mail;

import org.jspecify.annotations.NullMarked;
