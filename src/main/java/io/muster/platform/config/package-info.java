/** The settings, and how their text is read. */
@NullMarked
package io.muster.platform.config;

import org.jspecify.annotations.NullMarked;
