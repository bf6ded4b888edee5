/** How somebody shows that an address or a number is theirs: mailed links, codes by SMS, and the cooldown between two. */
@NullMarked
package io.muster.people.proof;

import org.jspecify.annotations.NullMarked;
