/** The pages on which coordinators say who may take a shift. */
@NullMarked
package io.muster.web.admin.rules;

import org.jspecify.annotations.NullMarked;
