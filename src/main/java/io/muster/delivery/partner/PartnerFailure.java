package io.muster.delivery.partner;

/** A partner did not give what was asked. The message is shown to administrators, so it holds nothing of a body. */
public final class PartnerFailure extends Exception {
    private final boolean neverConnected;

    PartnerFailure(String message) {
        this(message, false);
    }

    PartnerFailure(String message, boolean neverConnected) {
        super(message, null, false, false);
        this.neverConnected = neverConnected;
    }

    /** Then the partner surely has not seen the request. */
    public boolean neverConnected() {
        return neverConnected;
    }
}
