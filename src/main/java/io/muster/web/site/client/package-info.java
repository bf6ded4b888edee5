/** What a client reaches by their link. */
@NullMarked
package io.muster.web.site.client;

import org.jspecify.annotations.NullMarked;
