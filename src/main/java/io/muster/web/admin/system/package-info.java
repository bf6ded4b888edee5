/** The administrators' pages. */
@NullMarked
package io.muster.web.admin.system;

import org.jspecify.annotations.NullMarked;
