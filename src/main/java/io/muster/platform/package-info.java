/** The words that every package shares: the caller, refusals, pages and transactions. The machinery is in the packages below. */
@NullMarked
package io.muster.platform;

import org.jspecify.annotations.NullMarked;
