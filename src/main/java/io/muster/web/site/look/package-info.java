/** What gives an organization's pages their own face. */
@NullMarked
package io.muster.web.site.look;

import org.jspecify.annotations.NullMarked;
