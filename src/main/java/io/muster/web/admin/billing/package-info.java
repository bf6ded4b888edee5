/** The pages about clients, their orders, hours and bills, and the figures. */
@NullMarked
package io.muster.web.admin.billing;

import org.jspecify.annotations.NullMarked;
