/** The routes about who may take a shift. */
@NullMarked
package io.muster.api.rules;

import org.jspecify.annotations.NullMarked;
