/** What every feature stands on: settings, start-up, transactions, errors, the caller and JSON. */
@NullMarked
package io.muster.platform;

import org.jspecify.annotations.NullMarked;
