/** Single sign-on through OpenID Connect. */
@NullMarked
package io.muster.people.account.sso;

import org.jspecify.annotations.NullMarked;
