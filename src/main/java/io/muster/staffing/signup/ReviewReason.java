package io.muster.staffing.signup;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Why a shift's pay needs a coordinator's look before a run takes it. The names are stored. */
public enum ReviewReason {
    /** Nobody has finished the shift, so its pay is an estimate from the scheduled hours. */
    @JsonProperty("not-finished")
    NOT_FINISHED(false),
    @JsonProperty("no-pieces")
    NO_PIECES(false),
    @JsonProperty("many-pieces")
    MANY_PIECES(false),
    /** Some of its minutes are also on another of the worker's finished shifts. */
    @JsonProperty("paid-twice")
    PAID_TWICE(false),
    @JsonProperty("zero-pay")
    ZERO_PAY(false),
    @JsonProperty("too-long")
    TOO_LONG(true),
    /** They were there for under half of the shift, and it is paid whole or that looks like a slip. */
    @JsonProperty("too-short")
    TOO_SHORT(true),
    @JsonProperty("punch-differs")
    PUNCH_DIFFERS(true),
    /** A punch has changed it after a run had it. */
    @JsonProperty("late-punch")
    LATE_PUNCH(true),
    @JsonProperty("far-from-shift")
    FAR_FROM_SHIFT(true),
    /** A time comes from the site's printed code, and the phone was far away or did not say where it was. */
    @JsonProperty("far-from-site")
    FAR_FROM_SITE(true),
    /** Nobody vouches for a time: it is the worker's own word, its scan was undone, or the job was cancelled while they were at work. */
    @JsonProperty("unconfirmed")
    UNCONFIRMED(true),
    /** The job's hours have changed since the finish, and with them the time that is paid. */
    @JsonProperty("rescheduled")
    RESCHEDULED(true);

    private final boolean aboutTimes;

    ReviewReason(boolean aboutTimes) {
        this.aboutTimes = aboutTimes;
    }

    boolean isAboutTimes() {
        return aboutTimes;
    }
}
