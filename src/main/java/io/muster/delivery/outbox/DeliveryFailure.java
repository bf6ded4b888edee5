package io.muster.delivery.outbox;

import java.time.Duration;

/** A delivery failed in a way that the courier understands. The message is shown to administrators. */
public final class DeliveryFailure extends Exception {
    private enum Kind {
        TEMPORARY,
        PERMANENT,
        SUPERFLUOUS
    }

    private final Kind kind;
    private final Duration pause;

    private DeliveryFailure(String message, Kind kind, Duration pause) {
        super(message, null, false, false);
        this.kind = kind;
        this.pause = pause;
    }

    public static DeliveryFailure temporary(String message) {
        return temporary(message, Duration.ZERO);
    }

    /** The receiver has asked for a pause of at least that long. */
    public static DeliveryFailure temporary(String message, Duration pause) {
        return new DeliveryFailure(message, Kind.TEMPORARY, pause);
    }

    /** Trying again would not help. */
    public static DeliveryFailure permanent(String message) {
        return new DeliveryFailure(message, Kind.PERMANENT, Duration.ZERO);
    }

    /** The message is deleted. */
    static DeliveryFailure superfluous() {
        return new DeliveryFailure("It is no longer needed", Kind.SUPERFLUOUS, Duration.ZERO);
    }

    Duration pause() {
        return pause;
    }

    boolean isSuperfluous() {
        return kind == Kind.SUPERFLUOUS;
    }

    public boolean isPermanent() {
        return kind != Kind.TEMPORARY;
    }
}
