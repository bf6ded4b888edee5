/** Tables to download, as CSV or XLSX. */
@NullMarked
package io.muster.platform.sheet;

import org.jspecify.annotations.NullMarked;
