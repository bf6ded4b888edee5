/** The way to the identity provider, and back. */
@NullMarked
package io.muster.web.site.login;

import org.jspecify.annotations.NullMarked;
