/** The coordinators' pages, in Faces and PrimeFaces. Each view has a bean, which it knows as {@code page}. */
@NullMarked
package io.muster.web.admin;

import org.jspecify.annotations.NullMarked;
