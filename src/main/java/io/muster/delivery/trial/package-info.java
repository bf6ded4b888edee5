/** A test mail or SMS, for an administrator who is setting Muster up. */
@NullMarked
package io.muster.delivery.trial;

import org.jspecify.annotations.NullMarked;
