/** The routes for a system that keeps in step with Muster. */
@NullMarked
package io.muster.api.sync;

import org.jspecify.annotations.NullMarked;
