/** Jobs from a spreadsheet as people really save it. docs/using/import.md lists what is understood. */
@NullMarked
package io.muster.files.imports;

import org.jspecify.annotations.NullMarked;
