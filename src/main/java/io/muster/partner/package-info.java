/** Other people's services: where they are, and one shared login to each. */
@NullMarked
package io.muster.partner;

import org.jspecify.annotations.NullMarked;
