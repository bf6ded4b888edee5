/** The routes for accounts, organizations, members and their rules. */
@NullMarked
package io.muster.api.people;

import org.jspecify.annotations.NullMarked;
