package io.muster.people.member;

import java.util.List;

/**
 * Fired inside the transaction, once for all the members that one step has changed. Those whom their first sign-up makes members come with its event instead.
 *
 * @param actorId 0 for Muster itself
 * @param detail names a role or fields, and never holds what somebody typed
 */
public record MembersChanged(long organizationId, List<Long> accountIds, Action action, String detail, long actorId) {
    /** What happened. */
    public enum Action {
        JOINED,
        ADDED,
        INVITED,
        /** An applicant was let in by a link, a list or a shift. */
        ACCEPTED,
        ROLE,
        EDITED,
        LEFT,
        REMOVED,
        LINK_ISSUED,
        LINK_USED,
        /** The detail is the qualification's id, and then its last day if it has one. */
        GRANTED,
        REVOKED,
        /** The detail is the team's id, and then the role in it unless they have left it. */
        TEAM,
        DECLINED,
        WELCOMED,
        /** A coordinator has let somebody from the poster into the account. */
        LET_IN,
        /** The detail is the twin's id. */
        MERGED,
        /** The detail is the minutes, which are negative for credit that is taken back. */
        CREDITED,
        ARRIVED,
        /** The detail is the perk's id. */
        HANDED_OUT,
        TAKEN_BACK
    }

    public static MembersChanged of(long organizationId, long accountId, Action action, String detail, long actorId) {
        return new MembersChanged(organizationId, List.of(accountId), action, detail, actorId);
    }
}
