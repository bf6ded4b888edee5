/** The database: entities, native statements, transactions and migrations. */
@NullMarked
package io.muster.platform.db;

import org.jspecify.annotations.NullMarked;
