/** The routes that take or give an organization's tables as files. */
@NullMarked
package io.muster.api.files;

import org.jspecify.annotations.NullMarked;
