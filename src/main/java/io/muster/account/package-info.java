/** Accounts, their logins and tokens, organizations and who coordinates them. */
@NullMarked
package io.muster.account;

import org.jspecify.annotations.NullMarked;
