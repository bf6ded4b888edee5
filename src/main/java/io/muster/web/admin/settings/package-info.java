/** An organization's settings and look. */
@NullMarked
package io.muster.web.admin.settings;

import org.jspecify.annotations.NullMarked;
