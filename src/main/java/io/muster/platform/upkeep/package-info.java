/** Backups, and the check of what stands between an installation and production. The node and the script share them. */
@NullMarked
package io.muster.platform.upkeep;

import org.jspecify.annotations.NullMarked;
