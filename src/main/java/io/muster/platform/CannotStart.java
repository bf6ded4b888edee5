package io.muster.platform;

import jakarta.ejb.ApplicationException;

/** Stops the start, with a message that tells the operator what to mend. */
@ApplicationException(rollback = true)
public final class CannotStart extends RuntimeException {
    public CannotStart(String reason) {
        super("Muster cannot start: " + reason, null, false, false);
    }
}
