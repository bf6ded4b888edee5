/** A person's own account, organizations, notices and pay. */
@NullMarked
package io.muster.web.site.account;

import org.jspecify.annotations.NullMarked;
