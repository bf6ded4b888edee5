package io.muster.people.member;

/**
 * How a member has kept their shifts with one organization.
 *
 * @param came finished shifts
 * @param late those of them to which they came over 15 minutes after the start
 * @param cancelledLate places that they gave up themselves in the last 24 hours before the start
 */
public record Reliability(int came, int late, int cancelledLate, int absent) {
    public static final Reliability NONE = new Reliability(0, 0, 0, 0);

    public Reliability plus(Reliability more) {
        return new Reliability(
                came + more.came, late + more.late, cancelledLate + more.cancelledLate, absent + more.absent);
    }

    /** From 0 to 1. Everybody starts as if they had kept three shifts of four, so that one shift decides little. A late cancellation is half an absence, and a late arrival a quarter. */
    public double score() {
        return (3 + came - late / 4.0) / (4 + came + cancelledLate / 2.0 + absent);
    }
}
