/** The routes for settling pay. */
@NullMarked
package io.muster.api.money;

import org.jspecify.annotations.NullMarked;
