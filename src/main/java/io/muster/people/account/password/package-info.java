/** Hashing passwords, and limiting guesses at them. */
@NullMarked
package io.muster.people.account.password;

import org.jspecify.annotations.NullMarked;
