/**
 * Who has a place on which job. docs/places.md explains the protocol.
 *
 * <p>Every transaction here locks rows in one order: the job, then accounts by id, then sign-ups.
 */
@NullMarked
package io.muster.signup;

import org.jspecify.annotations.NullMarked;
