/** The pages on which coordinators settle pay. */
@NullMarked
package io.muster.web.admin.pay;

import org.jspecify.annotations.NullMarked;
