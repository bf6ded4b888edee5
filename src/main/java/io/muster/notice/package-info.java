/** What workers are told about their shifts. */
@NullMarked
package io.muster.notice;

import org.jspecify.annotations.NullMarked;
