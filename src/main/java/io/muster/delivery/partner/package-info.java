/** Other people's services: where they are, and one shared login to each. */
@NullMarked
package io.muster.delivery.partner;

import org.jspecify.annotations.NullMarked;
