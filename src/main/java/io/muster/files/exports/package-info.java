/** Files in and out: job imports, roster and pay exports, calendar feeds and a person's own data. */
@NullMarked
package io.muster.files.exports;

import org.jspecify.annotations.NullMarked;
