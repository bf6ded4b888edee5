package io.muster.partner;

/** A partner did not give what was asked. The message is shown to administrators, so it holds nothing of a body. */
public final class PartnerFailure extends Exception {
    PartnerFailure(String message) {
        super(message, null, false, false);
    }
}
