/** What makes the workers' site an app: the home screen, the copy for the gate, and alerts. */
@NullMarked
package io.muster.web.site.app;

import org.jspecify.annotations.NullMarked;
