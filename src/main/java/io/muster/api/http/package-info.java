/** What all routes share: authentication, limits, idempotency, JSON and errors. */
@NullMarked
package io.muster.api.http;

import org.jspecify.annotations.NullMarked;
