package io.muster.delivery.outbox;

/** A delivery failed in a way that the courier understands. The message is shown to administrators. */
public final class DeliveryFailure extends Exception {
    private final boolean permanent;

    private DeliveryFailure(String message, boolean permanent) {
        super(message, null, false, false);
        this.permanent = permanent;
    }

    public static DeliveryFailure temporary(String message) {
        return new DeliveryFailure(message, false);
    }

    /** Trying again would not help. */
    public static DeliveryFailure permanent(String message) {
        return new DeliveryFailure(message, true);
    }

    public boolean isPermanent() {
        return permanent;
    }
}
