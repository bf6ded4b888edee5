/** How somebody shows that an address or a number is theirs: mailed links, codes by SMS, and the cooldown between two. */
@NullMarked
@OwnsTables({"mailed_link", "phone_code", "mail_cooldown"})
package io.muster.people.proof;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
