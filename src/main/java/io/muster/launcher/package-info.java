/** Starting Muster: what {@code server-config/run} does before it starts a server, and the order of start-up in it. */
@NullMarked
package io.muster.launcher;

import org.jspecify.annotations.NullMarked;
