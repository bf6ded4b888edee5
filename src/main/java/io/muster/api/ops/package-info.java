/** Health, metrics and error pages. */
@NullMarked
package io.muster.api.ops;

import org.jspecify.annotations.NullMarked;
