/** What {@code server-config/run} does in Java before it starts a server. Nothing in the application uses it. */
@NullMarked
package io.muster.launcher;

import org.jspecify.annotations.NullMarked;
