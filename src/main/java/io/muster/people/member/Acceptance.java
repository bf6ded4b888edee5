package io.muster.people.member;

/** Whether the organization has let a member in. Members-only jobs are for those who are. */
public enum Acceptance {
    ACCEPTED,
    /** They came by themselves. A join link, a list, an admission or a finished shift accepts them. */
    APPLICANT,
    /** A coordinator has removed them or taken the acceptance back, and only a coordinator's own word undoes that. */
    TURNED_AWAY
}
