/** The ways in: logging in, registering, joining and resetting a password. */
@NullMarked
package io.muster.web.site.login;

import org.jspecify.annotations.NullMarked;
