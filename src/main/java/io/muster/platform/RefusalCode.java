package io.muster.platform;

import java.util.Locale;

/**
 * Every reason for which Muster declines a request. Programs know each by its {@link #slug}, which several may share.
 * {@code platform.http.Problem} has their HTTP statuses and the API's sentences; a page's sentence is its text {@code refusal.SLUG}.
 */
public enum RefusalCode {
    INCOMPLETE_BODY(Kind.INVALID),
    INVALID_CODE(Kind.INVALID),
    INVALID_INPUT(Kind.INVALID),
    INVALID_TOKEN(Kind.INVALID),
    MALFORMED_JSON(Kind.INVALID),
    NO_JOB_SELECTED(Kind.INVALID),
    NO_SUCH_NUMBER(Kind.INVALID),
    NOTHING_CHANGED(Kind.INVALID),
    NOTHING_SELECTED(Kind.INVALID),
    SSO_FAILED(Kind.INVALID),
    TICKED_AND_DAY(Kind.INVALID),

    DISABLED_AT_LOGIN(Kind.NOT_LOGGED_IN, "account-disabled"),
    INVALID_CREDENTIALS(Kind.NOT_LOGGED_IN),
    UNAUTHORIZED(Kind.NOT_LOGGED_IN),
    LOGIN_JUST_ENDED(Kind.NOT_LOGGED_IN, "unauthorized"),
    TOKEN_MISSING(Kind.NOT_LOGGED_IN, "unauthorized"),

    ADDRESS_IS_PROVEN(Kind.NOT_ALLOWED),
    HAND_OVER_FOR_OTHER(Kind.NOT_ALLOWED, "forbidden"),
    NO_LOGIN_LINK_FOR_MEMBER(Kind.NOT_ALLOWED, "forbidden"),
    ONLY_ADMINISTRATOR(Kind.NOT_ALLOWED, "forbidden"),
    ONLY_ADMINISTRATOR_OR_SCOPE(Kind.NOT_ALLOWED, "forbidden"),
    ONLY_ASKED_WORKER(Kind.NOT_ALLOWED, "forbidden"),
    ONLY_CREW_LEADER(Kind.NOT_ALLOWED, "forbidden"),
    ONLY_CREW_MEMBER_OR_LEADER(Kind.NOT_ALLOWED, "forbidden"),
    ONLY_INVITED_PERSON(Kind.NOT_ALLOWED, "forbidden"),
    ONLY_MEMBERS_CAN_BE_NAMED(Kind.NOT_ALLOWED, "forbidden"),
    ONLY_OWNER(Kind.NOT_ALLOWED, "forbidden"),
    ONLY_WORKER_HANDS_OVER(Kind.NOT_ALLOWED, "forbidden"),
    ONLY_WORKER_OR_COORDINATOR(Kind.NOT_ALLOWED, "forbidden"),
    RIGHT_MISSING(Kind.NOT_ALLOWED, "forbidden"),
    OUTSIDE_TOKEN_SCOPE(Kind.NOT_ALLOWED, "forbidden"),
    RIGHTS_JUST_CHANGED(Kind.NOT_ALLOWED, "forbidden"),
    SCOPED_TOKEN_GIVES_NO_RIGHTS(Kind.NOT_ALLOWED, "forbidden"),
    PASSWORD_OF_ACCOUNT_NEEDED(Kind.NOT_ALLOWED, "invalid-credentials"),
    WRONG_CURRENT_PASSWORD(Kind.NOT_ALLOWED, "invalid-credentials"),
    NO_PASSWORD(Kind.NOT_ALLOWED),
    STALE_FORM(Kind.NOT_ALLOWED),

    NOT_FOUND(Kind.ABSENT),

    PAGE_HAS_NO_FORM(Kind.UNSUPPORTED, "not-found"),

    REQUEST_TIMEOUT(Kind.TOO_SLOW),

    ACCOUNT_DISABLED(Kind.CONFLICT),
    ACCOUNT_ERASED(Kind.CONFLICT),
    ALREADY_CHECKED_IN(Kind.CONFLICT),
    ALREADY_CHECKED_OUT(Kind.CONFLICT),
    ALREADY_DRAWN(Kind.CONFLICT),
    ALREADY_SIGNED_UP(Kind.CONFLICT),
    ANSWER_LOST(Kind.CONFLICT),
    AWAITS_DRAW(Kind.CONFLICT),
    BIRTH_DATE_KNOWN(Kind.CONFLICT),
    CAPACITY_BELOW_HEADCOUNT(Kind.CONFLICT),
    CHANGED_MEANWHILE(Kind.CONFLICT),
    CALENDAR_LINK_CHANGED(Kind.CONFLICT, "changed-meanwhile"),
    CREW_CHANGED(Kind.CONFLICT, "changed-meanwhile"),
    FINISH_CHANGED(Kind.CONFLICT, "changed-meanwhile"),
    JOB_EDITED_SINCE_PREVIEW(Kind.CONFLICT, "changed-meanwhile"),
    JOB_MOVED_SINCE_SHOWN(Kind.CONFLICT, "changed-meanwhile"),
    PRECONDITION_FAILED(Kind.OUTDATED, "changed-meanwhile"),
    SIGNED_UP_AGAIN(Kind.CONFLICT, "changed-meanwhile"),
    TERMS_CHANGED(Kind.CONFLICT),
    OBJECTION_CHANGED(Kind.CONFLICT, "changed-meanwhile"),
    PAYOUT_DETAILS_CHANGED(Kind.CONFLICT, "changed-meanwhile"),
    PIECES_CHANGED(Kind.CONFLICT, "changed-meanwhile"),
    CONNECT_FIRST(Kind.CONFLICT),
    CREW_FULL(Kind.CONFLICT),
    CREW_MEMBER_BARRED(Kind.CONFLICT),
    CREW_OF_ONE(Kind.CONFLICT),
    CREW_SIGNED_UP(Kind.CONFLICT),
    CREW_TOO_LARGE(Kind.CONFLICT),
    CREW_WAITS(Kind.CONFLICT),
    EMAIL_TAKEN(Kind.CONFLICT),
    HAND_OVER_CLOSED(Kind.CONFLICT),
    HAND_OVER_OPEN(Kind.CONFLICT),
    HAS_OTHER_KEY(Kind.CONFLICT),
    IDENTITY_TAKEN(Kind.CONFLICT),
    ILLEGAL_TRANSITION(Kind.CONFLICT),
    IN_ANOTHER_CREW(Kind.CONFLICT),
    IN_PAY_RUN(Kind.CONFLICT),
    INVALID_HOST(Kind.CONFLICT),
    IS_ADMINISTRATOR(Kind.CONFLICT),
    JOB_CANCELLED(Kind.CONFLICT),
    JOB_FULL(Kind.CONFLICT),
    JOB_IN_USE(Kind.CONFLICT),
    LAST_ADMINISTRATOR(Kind.CONFLICT),
    LAST_WAY_IN(Kind.CONFLICT),
    MEMBER_LEFT(Kind.CONFLICT),
    MOVED_INTO_PAST(Kind.CONFLICT),
    NAME_TAKEN(Kind.CONFLICT),
    NO_PAYER(Kind.CONFLICT),
    NO_SMS(Kind.CONFLICT),
    NO_SUCH_FILE(Kind.CONFLICT),
    PAYOUT_TOO_LARGE(Kind.CONFLICT, "no-such-file"),
    NO_TOKEN(Kind.CONFLICT),
    NOT_ADMITTED(Kind.CONFLICT),
    NOT_BEGUN(Kind.CONFLICT),
    NOT_CONNECTED(Kind.CONFLICT),
    NOT_ELIGIBLE(Kind.CONFLICT),
    ANSWER_LOCKED(Kind.CONFLICT),
    ANSWER_TAKEN(Kind.CONFLICT),
    ANSWERS_NOT_UNIQUE(Kind.CONFLICT),
    AWAITS_COORDINATOR(Kind.CONFLICT),
    BARRED_AT_THE_DOOR(Kind.CONFLICT, "not-eligible"),
    HANDED_OUT_MEANWHILE(Kind.CONFLICT),
    NOBODY_ADDED(Kind.CONFLICT),
    NOT_EARNED(Kind.CONFLICT),
    PERK_EXISTS(Kind.CONFLICT),
    TEAM_EXISTS(Kind.CONFLICT),
    TEAM_IN_USE(Kind.CONFLICT),
    TWIN_HAS_OWN_ACCOUNT(Kind.CONFLICT),
    TWINS_IN_ONE_RUN(Kind.CONFLICT),
    TWINS_OVERLAP(Kind.CONFLICT),
    NOT_FAILED(Kind.CONFLICT),
    NOT_OPEN(Kind.CONFLICT),
    NOT_OPEN_CANCELLED(Kind.CONFLICT, "not-open"),
    NOT_YET_OPEN(Kind.CONFLICT, "not-open"),
    NOBODY_FREE(Kind.CONFLICT),
    NOTHING_OPEN(Kind.CONFLICT),
    NO_SELF_CHECK_IN(Kind.CONFLICT),
    NO_SHIFT_DUE(Kind.CONFLICT),
    SITE_CODE_EXPIRED(Kind.CONFLICT),
    NOT_PROVEN(Kind.CONFLICT),
    NOT_RETRYABLE(Kind.CONFLICT),
    NOTHING_TO_APPROVE(Kind.CONFLICT),
    NOTHING_TO_PAY(Kind.CONFLICT),
    ONLY_CLAIMED(Kind.CONFLICT),
    CLAIMED_UNDER_OTHER_NAME(Kind.CONFLICT, "only-claimed"),
    ONLY_INVITED(Kind.CONFLICT),
    OTHER_NAME(Kind.CONFLICT),
    OUTDATED(Kind.CONFLICT),
    OVERLAP(Kind.CONFLICT),
    OVERLAP_ELSEWHERE(Kind.CONFLICT, "overlap"),
    PAID_ELSEWHERE(Kind.CONFLICT),
    PAST_CLOSING(Kind.CONFLICT),
    PHONE_TAKEN(Kind.CONFLICT),
    QUALIFICATION_EXISTS(Kind.CONFLICT),
    QUALIFICATION_IN_USE(Kind.CONFLICT),
    QUESTION_EXISTS(Kind.CONFLICT),
    REQUEST_IN_FLIGHT(Kind.CONFLICT),
    RUN_PAID(Kind.CONFLICT),
    RUN_VOID(Kind.CONFLICT),
    SHIFT_BEGUN(Kind.CONFLICT),
    SHIFT_OVER(Kind.CONFLICT),
    SLUG_TAKEN(Kind.CONFLICT),
    SWAP_BARRED(Kind.CONFLICT),
    SWAP_ONLY(Kind.CONFLICT),
    TOO_LATE(Kind.CONFLICT),
    TOO_MANY_GAPS(Kind.CONFLICT),
    TOO_MANY_HAND_OVERS(Kind.CONFLICT),
    TOO_MANY_JOBS(Kind.CONFLICT),
    TOO_MANY_PEOPLE(Kind.CONFLICT),
    TOO_MANY_QUALIFICATIONS(Kind.CONFLICT),
    TOO_MANY_MEMBERS(Kind.CONFLICT),
    TOO_MANY_PERKS(Kind.CONFLICT),
    TOO_MANY_QUESTIONS(Kind.CONFLICT),
    TOO_MANY_TAGS(Kind.CONFLICT),
    TOO_MANY_TEAMS(Kind.CONFLICT),
    TOO_MANY_SHIFTS(Kind.CONFLICT),
    TOTAL_CHANGED(Kind.CONFLICT),
    UNDECRYPTABLE(Kind.CONFLICT),
    WAITLIST_FIRST(Kind.CONFLICT),
    WEBHOOK_PAUSED(Kind.CONFLICT),
    WRONG_JOB(Kind.CONFLICT),

    CURSOR_EXPIRED(Kind.EXPIRED),

    BODY_TOO_LARGE(Kind.TOO_LARGE),
    FILE_TOO_LARGE(Kind.TOO_LARGE, "body-too-large"),

    IDEMPOTENCY_KEY_REUSED(Kind.UNUSABLE),
    IMPORT_REFUSED(Kind.UNUSABLE),

    TOO_MANY_REQUESTS(Kind.TOO_OFTEN),
    SMS_DAILY_LIMIT(Kind.TOO_OFTEN, "too-many-requests"),
    SMS_NUMBER_LIMIT(Kind.TOO_OFTEN, "too-many-requests"),
    TOO_MANY_CODE_REQUESTS(Kind.TOO_OFTEN, "too-many-requests"),
    TOO_MANY_FAILED_LOGINS(Kind.TOO_OFTEN, "too-many-requests"),
    TOO_MANY_MAIL_REQUESTS(Kind.TOO_OFTEN, "too-many-requests"),

    INTERNAL_SERVER_ERROR(Kind.FAILED),

    BUSY(Kind.TRY_LATER),
    ACCOUNT_JUST_CHANGED(Kind.TRY_LATER, "busy"),
    CREDENTIAL_JUST_REPLACED(Kind.TRY_LATER, "busy"),
    DATABASE_SLOW(Kind.TRY_LATER, "busy"),
    JOBS_JUST_IMPORTED(Kind.TRY_LATER, "busy"),
    LEASE_LOST(Kind.TRY_LATER, "busy"),
    LOCK_TABLE_BUSY(Kind.TRY_LATER, "busy"),
    LOCK_TAKEN(Kind.TRY_LATER, "busy"),
    OTHER_EXPORTS_RUNNING(Kind.TRY_LATER, "busy"),
    OTHER_IMPORTS_RUNNING(Kind.TRY_LATER, "busy"),
    OTHER_MESSAGES_RUNNING(Kind.TRY_LATER, "busy"),
    OTHER_PAY_RUNS_RUNNING(Kind.TRY_LATER, "busy"),
    OTHER_REPORTS_RUNNING(Kind.TRY_LATER, "busy"),
    TOO_MANY_LARGE_BODIES(Kind.TRY_LATER, "busy"),
    TOO_MANY_PARTNER_CALLS(Kind.TRY_LATER, "busy"),
    TOO_MANY_PASSWORD_CHECKS(Kind.TRY_LATER, "busy"),
    TOO_MANY_SIGN_UPS(Kind.TRY_LATER, "busy"),
    TOO_MANY_WAITING_REQUESTS(Kind.TRY_LATER, "busy"),
    PARTNER_FAILED(Kind.TRY_LATER),
    PROVIDER_UNAVAILABLE(Kind.TRY_LATER),
    UNAVAILABLE(Kind.TRY_LATER),
    DATABASE_FAILED(Kind.TRY_LATER, "unavailable"),
    DEADLINE_MISSED(Kind.TRY_LATER, "unavailable"),
    LOCK_KIND_CHANGED(Kind.TRY_LATER, "unavailable"),
    NODE_STOPPING(Kind.TRY_LATER, "unavailable"),
    REDIS_AWAY(Kind.TRY_LATER, "unavailable"),
    SERVER_STOPPING(Kind.TRY_LATER, "unavailable");

    /** What the caller can do about it. */
    public enum Kind {
        INVALID,
        NOT_LOGGED_IN,
        NOT_ALLOWED,
        ABSENT,
        UNSUPPORTED,
        TOO_SLOW,
        /** The request is sound, and the records' state does not allow it. */
        CONFLICT,
        EXPIRED,
        /** The record is no longer as the caller has said that it must be. */
        OUTDATED,
        TOO_LARGE,
        /** The request is well-formed, and what it holds cannot be used. */
        UNUSABLE,
        TOO_OFTEN,
        FAILED,
        TRY_LATER
    }

    private final Kind kind;
    private final String slug;

    RefusalCode(Kind kind) {
        this.kind = kind;
        slug = name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    RefusalCode(Kind kind, String slug) {
        this.kind = kind;
        this.slug = slug;
    }

    public Kind kind() {
        return kind;
    }

    public String slug() {
        return slug;
    }
}
