/** The rules for what people type, and the languages and templates of what they read. */
@NullMarked
package io.muster.platform.text;

import org.jspecify.annotations.NullMarked;
