/** What {@code server-config/run --demo} adds: a made-up week, and a simulated rush. */
@NullMarked
package io.muster.demo;

import org.jspecify.annotations.NullMarked;
