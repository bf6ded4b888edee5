/** What a person is told, and by which channel: the site, mail or SMS. */
@NullMarked
package io.muster.notification.notice;

import org.jspecify.annotations.NullMarked;
