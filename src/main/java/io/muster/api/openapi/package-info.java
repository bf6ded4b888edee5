/** The OpenAPI document, which the build writes. */
@NullMarked
package io.muster.api.openapi;

import org.jspecify.annotations.NullMarked;
