/** Where members stand with the rules: the facts about them, their qualifications, and what they are told beforehand. */
@NullMarked
package io.muster.member.standing;

import org.jspecify.annotations.NullMarked;
