/** An organization's clients: who they are, their prices, their links, and whom they do not want. */
@NullMarked
@OwnsTables({"client", "client_bar", "client_link", "former_client_name"})
package io.muster.people.client;

import io.muster.platform.db.OwnsTables;
import org.jspecify.annotations.NullMarked;
