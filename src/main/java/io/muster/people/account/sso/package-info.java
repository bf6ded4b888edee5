/** Single sign-on through OpenID Connect. */
@NullMarked
@OwnsTables({"outside_identity", "provider_login"})
package io.muster.people.account.sso;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
