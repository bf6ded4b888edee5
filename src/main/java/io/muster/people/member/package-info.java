/** An organization's people: who belongs and in which role, how they get in, and what they are asked. */
@NullMarked
package io.muster.people.member;

import org.jspecify.annotations.NullMarked;
