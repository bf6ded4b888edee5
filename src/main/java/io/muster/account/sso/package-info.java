/** Single sign-on through OpenID Connect. */
@NullMarked
package io.muster.account.sso;

import org.jspecify.annotations.NullMarked;
