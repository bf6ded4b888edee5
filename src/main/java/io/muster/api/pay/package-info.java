/** The routes for settling pay. */
@NullMarked
package io.muster.api.pay;

import org.jspecify.annotations.NullMarked;
