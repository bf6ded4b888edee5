/** What an organization certifies, and who holds it until when. */
@NullMarked
package io.muster.people.qualification;

import org.jspecify.annotations.NullMarked;
