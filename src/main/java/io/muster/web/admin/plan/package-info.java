/** The coordinators' pages about many jobs at once. */
@NullMarked
package io.muster.web.admin.plan;

import org.jspecify.annotations.NullMarked;
