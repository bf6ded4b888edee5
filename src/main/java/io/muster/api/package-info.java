/** The routes under {@code /api/v1}. They translate HTTP and decide nothing: rights and rules are in the services. */
@NullMarked
package io.muster.api;

import org.jspecify.annotations.NullMarked;
