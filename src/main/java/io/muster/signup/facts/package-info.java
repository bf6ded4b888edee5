/** What the rules of eligibility need to know about sign-ups. */
@NullMarked
package io.muster.signup.facts;

import org.jspecify.annotations.NullMarked;
