/** The pages about an organization's members. */
@NullMarked
package io.muster.web.admin.people;

import org.jspecify.annotations.NullMarked;
