/** Workers' standing wishes to hear of an organization's new jobs. */
@NullMarked
@OwnsTables({"alert", "unannounced_job"})
package io.muster.notification.alert;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
