/** The live board. */
@NullMarked
package io.muster.web.admin.board;

import org.jspecify.annotations.NullMarked;
