/** The secret key, tokens, encryption and rate limits. */
@NullMarked
package io.muster.platform.security;

import org.jspecify.annotations.NullMarked;
