/** The paths outside {@code /api/v1}. They are servlets in the WAR because the servers' own differ in port and content. */
@NullMarked
package io.muster.api.ops;

import org.jspecify.annotations.NullMarked;
