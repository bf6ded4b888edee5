package io.muster.notification.notice;

import io.muster.delivery.outbox.Urgency;
import io.muster.people.account.AccountMails;
import io.muster.platform.text.Texts;
import io.muster.staffing.signup.SignUpStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Everything that a person can be told. Its slug is stored, begins the keys of its texts, and names its template at Aliyun. */
enum NoticeKind {
    OFFER(Urgency.NOTICE, SignUpStatus.OFFERED),
    OFFER_ENDED(Urgency.NOTICE),
    ADMITTED(Urgency.NOTICE, SignUpStatus.ADMITTED),
    REJECTED(Urgency.NOTICE, SignUpStatus.REJECTED),
    CANCELLED(Urgency.NOTICE, SignUpStatus.CANCELLED),
    RESTORED(Urgency.NOTICE, SignUpStatus.PENDING),
    UNCONFIRMED(Urgency.NOTICE, SignUpStatus.PENDING),
    BACK_IN_LINE(Urgency.NOTICE, SignUpStatus.WAITLISTED),
    PASSED_OVER(Urgency.NOTICE, SignUpStatus.WAITLISTED),
    NO_SHOW(Urgency.NOTICE, SignUpStatus.NO_SHOW),
    NOT_ABSENT(Urgency.NOTICE, SignUpStatus.ADMITTED),
    JOB_STOPPED(Urgency.NOTICE),
    ALLOTTED(Urgency.NOTICE, SignUpStatus.PENDING),
    NOT_DRAWN(Urgency.BULK, SignUpStatus.WAITLISTED),
    CREW_ASKS(Urgency.NOTICE),
    CREW_SIGNED_UP(Urgency.NOTICE),
    HAND_OVER_OFFERED(Urgency.NOTICE),
    HANDED_OVER(Urgency.NOTICE),
    STILL_DUE(Urgency.NOTICE),
    STILL_COMING(Urgency.NOTICE, SignUpStatus.ADMITTED),
    RELEASED(Urgency.NOTICE, SignUpStatus.CANCELLED),
    CALL(Urgency.URGENT),
    CALL_OVER(Urgency.BULK),
    GAPS(Urgency.BULK),
    NEW_SHIFTS(Urgency.BULK),
    JOB_CANCELLED(Urgency.BULK),
    LINE_ENDED(Urgency.BULK),
    CHANGED(Urgency.BULK),
    REMINDER(Urgency.BULK, SignUpStatus.ADMITTED),
    MESSAGE(Urgency.BULK),
    MEMBER_MESSAGE(Urgency.BULK, "/"),
    ACCEPTED(Urgency.BULK, "/"),
    DECLINED(Urgency.BULK, "/notices"),
    INVITED(Urgency.BULK, "/organizations"),
    FAREWELL(Urgency.BULK),
    CLOSING(Urgency.BULK, "/account"),
    NOT_FORGOTTEN(Urgency.BULK, "/organizations"),
    FORGETTING(Urgency.BULK),
    PAID(Urgency.BULK, "/pay"),
    TRANSFER_FAILED(Urgency.BULK, "/pay"),
    PAY_CHANGED(Urgency.BULK, "/pay"),
    QUERY_ANSWERED(Urgency.BULK, "/pay"),
    PAYOUT_CHANGED(Urgency.AWAITED, "/pay"),
    PASSWORD_CHANGED(Urgency.AWAITED, AccountMails.FORGOT_PAGE),
    FACTOR_REQUIRED(Urgency.NOTICE, "/security"),
    FACTORS_CHANGED(Urgency.AWAITED, "/security"),
    SAFEGUARD_OFF(Urgency.AWAITED),
    CONTACT_LOST(Urgency.AWAITED, "/account"),
    LINK_USED(Urgency.AWAITED, "/account");

    private final Urgency urgency;
    private final @Nullable SignUpStatus trueWhile;
    private final String page;

    NoticeKind(Urgency urgency) {
        this(urgency, null, "");
    }

    NoticeKind(Urgency urgency, SignUpStatus trueWhile) {
        this(urgency, trueWhile, "");
    }

    NoticeKind(Urgency urgency, String page) {
        this(urgency, null, page);
    }

    NoticeKind(Urgency urgency, @Nullable SignUpStatus trueWhile, String page) {
        this.urgency = urgency;
        this.trueWhile = trueWhile;
        this.page = page;
    }

    static NoticeKind of(String slug) {
        return valueOf(slug.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    String slug() {
        return Texts.slug(this);
    }

    Urgency urgency() {
        return urgency;
    }

    /** SMS go slowly, so news that changes a plan must not wait behind reminders. */
    Urgency urgencyOnAPhone() {
        return this == JOB_CANCELLED || this == CHANGED ? Urgency.NOTICE : urgency;
    }

    /** It is about the safety of the account, so it is sent whatever channels the person has chosen. */
    boolean isWarning() {
        return urgency == Urgency.AWAITED;
    }

    /** Most who were called never answered, and a second mail or SMS would only disturb them. */
    boolean staysOnTheSite() {
        return this == CALL_OVER;
    }

    /** A digest for hundreds would use up the day's SMS, which offers and codes need. */
    boolean goesBySms() {
        return this != NEW_SHIFTS;
    }

    /** When a push of it is no longer worth showing. */
    Instant expiryOf(NoticeFacts facts, Instant now) {
        Instant deadline = facts.deadline();
        NoticeFacts.Shift shift = facts.shift();
        return deadline != null && deadline.isAfter(now)
                ? deadline
                : shift != null && (this == CALL || this == REMINDER) ? shift.endsAt() : now.plus(Duration.ofDays(3));
    }

    /** Its SMS leads to the page that answers it without a login. */
    boolean isAnsweredByLink() {
        return this == OFFER || this == STILL_COMING;
    }

    boolean holdsIn(SignUpStatus status) {
        return trueWhile == null || trueWhile == status;
    }

    /** Where it leads, unless it is about a shift. */
    String page() {
        return page;
    }
}
