package io.muster.people.member;

/** Where somebody stands with an organization. Only the first two are listed. */
public enum MemberStatus {
    ACTIVE,
    INVITED,
    /** By their own wish, so an import does not invite them again. */
    LEFT,
    REMOVED;

    public boolean isListed() {
        return this == ACTIVE || this == INVITED;
    }
}
