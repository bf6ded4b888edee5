/** What the API and the pages both know about a client. */
@NullMarked
package io.muster.platform.http;

import org.jspecify.annotations.NullMarked;
