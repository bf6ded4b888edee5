/** The workers' pages. Each is a servlet that picks a stateless Facelets view, and its forms are plain HTML. */
@NullMarked
package io.muster.web.site;

import org.jspecify.annotations.NullMarked;
