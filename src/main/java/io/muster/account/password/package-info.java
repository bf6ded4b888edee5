/** Hashing passwords, and limiting guesses at them. */
@NullMarked
package io.muster.account.password;

import org.jspecify.annotations.NullMarked;
