/** What stands before every request: its body, its lane and its deadline. */
@NullMarked
package io.muster.front;

import org.jspecify.annotations.NullMarked;
