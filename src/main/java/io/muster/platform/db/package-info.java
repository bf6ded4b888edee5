/** The database: entities, native statements, transactions and migrations. */
@NullMarked
@OwnsTables({"installation", "last_check", "stored_answer"})
package io.muster.platform.db;

import org.jspecify.annotations.NullMarked;
