package io.muster.platform;

/** A role, and where somebody holds it. */
public record Post(StaffRole role, Unit unit) {

    public static Post coordinatorOf(long organizationId) {
        return new Post(StaffRole.COORDINATOR, Unit.whole(organizationId));
    }
}
