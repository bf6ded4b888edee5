/** What an organization certifies, and who holds it until when. */
@NullMarked
package io.muster.qualification;

import org.jspecify.annotations.NullMarked;
