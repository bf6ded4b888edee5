package io.muster.delivery.outbox;

/** A delivery failed in a way that the courier understands. The message is shown to administrators. */
public final class DeliveryFailure extends Exception {
    private enum Kind {
        TEMPORARY,
        PERMANENT,
        SUPERFLUOUS
    }

    private final Kind kind;

    private DeliveryFailure(String message, Kind kind) {
        super(message, null, false, false);
        this.kind = kind;
    }

    public static DeliveryFailure temporary(String message) {
        return new DeliveryFailure(message, Kind.TEMPORARY);
    }

    /** Trying again would not help. */
    public static DeliveryFailure permanent(String message) {
        return new DeliveryFailure(message, Kind.PERMANENT);
    }

    /** The message is deleted. */
    static DeliveryFailure superfluous() {
        return new DeliveryFailure("It is no longer needed", Kind.SUPERFLUOUS);
    }

    boolean isSuperfluous() {
        return kind == Kind.SUPERFLUOUS;
    }

    public boolean isPermanent() {
        return kind != Kind.TEMPORARY;
    }
}
