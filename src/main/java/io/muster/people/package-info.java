/** Who there is: organizations, accounts, proofs, members, qualifications and privacy. */
@NullMarked
package io.muster.people;

import org.jspecify.annotations.NullMarked;
