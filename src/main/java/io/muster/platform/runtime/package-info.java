/** This node as a process: its clock, console, metrics and the requests in hand. */
@NullMarked
package io.muster.platform.runtime;

import org.jspecify.annotations.NullMarked;
