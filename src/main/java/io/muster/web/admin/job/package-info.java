/** The pages about one job. */
@NullMarked
package io.muster.web.admin.job;

import org.jspecify.annotations.NullMarked;
