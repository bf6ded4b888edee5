/** The routes for administrators: nodes, locks, caches, partners and the outbox. */
@NullMarked
package io.muster.api.system;

import org.jspecify.annotations.NullMarked;
