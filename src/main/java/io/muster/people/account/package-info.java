/** Accounts, their logins and tokens, and the mails that make or recover one. */
@NullMarked
package io.muster.people.account;

import org.jspecify.annotations.NullMarked;
