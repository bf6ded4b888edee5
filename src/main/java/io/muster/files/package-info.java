/** Tables and calendars that come in and go out. */
@NullMarked
package io.muster.files;

import org.jspecify.annotations.NullMarked;
