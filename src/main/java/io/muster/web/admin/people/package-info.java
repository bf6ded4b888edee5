/** The pages on which coordinators say who may take a shift. */
@NullMarked
package io.muster.web.admin.people;

import org.jspecify.annotations.NullMarked;
