/** Accounts, their logins and tokens, and the mails that make or recover one. */
@NullMarked
@OwnsTables({"account", "access_token", "first_administrator"})
package io.muster.people.account;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
