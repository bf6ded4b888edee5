/** What a person is told, and by which channel: the site, mail or SMS. */
@NullMarked
@OwnsTables("notice")
package io.muster.notification.notice;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
