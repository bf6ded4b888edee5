package io.muster.people.access;

import io.muster.platform.text.Texts;

/** What the access log records. Its slug is stored. */
public enum AccessAction {
    /** The detail is the way in. */
    LOGIN,
    /** Somebody who had passed the first step gave a wrong code. */
    SECOND_FACTOR_FAILED,
    SECOND_FACTOR_ADDED,
    SECOND_FACTOR_REMOVED,
    RECOVERY_CODE_USED,
    LOGIN_LINK,
    ROLE_GIVEN,
    ROLE_TAKEN,
    TOKEN_CREATED,
    TOKEN_REVOKED,
    /** The detail is the file's name. */
    EXPORT,
    PAYOUT_READ,
    PAYOUT_CHANGED,
    PAYER_CHANGED,
    RUN_PAID,
    SAFEGUARDS_CHANGED,
    RETENTION_CHANGED,
    CLOSING,
    CLOSING_WITHDRAWN,

    FORGOTTEN,
    CLOSED;

    public String slug() {
        return Texts.slug(this);
    }
}
