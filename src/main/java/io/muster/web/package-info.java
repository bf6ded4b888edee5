/** The pages that mailed links open. They keep no state on the server and need no JavaScript. */
@NullMarked
package io.muster.web;

import org.jspecify.annotations.NullMarked;
