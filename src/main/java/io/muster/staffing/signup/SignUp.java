package io.muster.staffing.signup;

import static java.util.Objects.requireNonNull;

import io.muster.staffing.signup.SignUpsChanged.Cause;
import io.muster.staffing.signup.SignUpsChanged.Change;
import jakarta.persistence.Column;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import jakarta.persistence.Version;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One worker's claim on one job. It decides which changes are legal, and what each state keeps: only an offer has a deadline, only somebody who is admitted is asked to confirm, only
 * somebody who came has a check-in, and only a finished shift has an end and pay.
 *
 * <p>It is never persisted, because a round inserts all of its sign-ups with one statement. The columns that only such statements
 * write are not mapped, so it cannot overwrite them.
 */
@Entity
@Table(name = "sign_up")
@SuppressWarnings("UnusedVariable") // the version is read only by JPA
class SignUp {
    /** What a change can write, for a statement that changes many rows alike. */
    static final String ASSIGNMENTS =
            "status = ?, offer_expires_at = ?, reason = ?, checked_in_at = ?, finished_at = ?,"
                    + " break_minutes = ?, paid_minutes = ?, hourly_rate = ?, currency = ?, amount = ?, needs_review = ?, review_reasons = ?, pieces = ?, pay_items = ?, pay_terms = ?, confirm_by = ?, release_at = ?, confirmed_at = CASE WHEN ? THEN confirmed_at ELSE ? END";

    @Id
    private long id;

    @Version
    private int version;

    @Column(name = "job_id")
    private long jobId;

    @Column(name = "worker_id")
    private long workerId;

    @Column(name = "crew_id")
    private @Nullable Long crewId;

    @Column(name = "created_at")
    private Instant createdAt;

    @Enumerated(EnumType.STRING)
    @Column(name = "status")
    private SignUpStatus status;

    private @Nullable String reason;

    @Column(name = "offer_expires_at")
    private @Nullable Instant offerExpiresAt;

    @Column(name = "checked_in_at")
    private @Nullable Instant checkedInAt;

    @Column(name = "finished_at")
    private @Nullable Instant finishedAt;

    @Column(name = "confirmed_at")
    private @Nullable Instant confirmedAt;

    @Column(name = "confirm_by")
    private @Nullable Instant confirmBy;

    @Column(name = "release_at")
    private @Nullable Instant releaseAt;

    @Embedded
    private StoredPay pay;

    protected SignUp() {}

    /** An unmanaged copy, to work out what a change leads to. */
    SignUp(SignUpDetails seen) {
        id = seen.id();
        jobId = seen.jobId();
        workerId = seen.workerId();
        crewId = seen.crewId();
        createdAt = seen.createdAt();
        status = seen.status();
        reason = seen.reason();
        offerExpiresAt = seen.offerExpiresAt();
        checkedInAt = seen.checkedInAt();
        finishedAt = seen.finishedAt();
        pay = new StoredPay(seen.pay());
        confirm(seen.confirmedAt(), seen.confirmBy(), seen.releaseAt());
    }

    /** Refuses a change that starts from another state than this one, or that is an ordinary move and not in the table of moves. */
    SignUp apply(Change change) {
        SignUpDetails wanted = change.after();
        boolean legal = change.cause() != Cause.STEP || status == wanted.status() || status.canBecome(wanted.status());
        if (!legal || status != requireNonNull(change.before()).status()) {
            throw SignUpRefusals.illegal(details(null), "becoming " + wanted.status());
        }
        offerExpiresAt = wanted.offerExpiresAt();
        checkedInAt = wanted.checkedInAt();
        finishedAt = wanted.finishedAt();
        pay = new StoredPay(wanted.pay());
        return confirm(wanted.confirmedAt(), wanted.confirmBy(), wanted.releaseAt())
                .enter(wanted.status(), wanted.reason());
    }

    /** Drops what does not belong to the next state. Whether the move is legal is for {@link #apply} to say, which knows its cause. */
    SignUp enter(SignUpStatus next, @Nullable String why) {
        status = next;
        reason = why;
        if (next != SignUpStatus.ADMITTED) {
            confirmBy = null;
            releaseAt = null;
        }
        if (!next.occupiesPlace() && next != SignUpStatus.NO_SHOW) {
            confirmedAt = null;
        }
        if (next != SignUpStatus.OFFERED) {
            offerExpiresAt = null;
        }
        if (next != SignUpStatus.CHECKED_IN && next != SignUpStatus.FINISHED) {
            checkedInAt = null;
        }
        if (next != SignUpStatus.FINISHED) {
            finishedAt = null;
            pay = new StoredPay();
        }
        return this;
    }

    final SignUp confirm(@Nullable Instant answered, @Nullable Instant deadline, @Nullable Instant release) {
        releaseAt = release;
        confirmedAt = answered;
        confirmBy = deadline;
        return this;
    }

    SignUp offerUntil(Instant deadline) {
        offerExpiresAt = deadline;
        return enter(SignUpStatus.OFFERED, null);
    }

    /** The one change that is made without the job's lock, so it touches nothing else. See {@link FinishedShifts}. */
    void takeFlagsOf(Pay flagged) {
        pay.takeFlagsOf(flagged);
    }

    /** The pay run is not the sign-up's to know. */
    SignUpDetails details(@Nullable Long payRunId) {
        return new SignUpDetails(
                id,
                jobId,
                workerId,
                status,
                null,
                offerExpiresAt,
                false,
                null,
                reason,
                createdAt,
                checkedInAt,
                finishedAt,
                pay.toPay(payRunId),
                crewId,
                confirmedAt,
                confirmBy,
                releaseAt);
    }

    /** For {@link #ASSIGNMENTS}. Each worker's own time of confirming must not keep their changes from being alike. */
    List<@Nullable Object> values(SignUpDetails before) {
        var values = new ArrayList<@Nullable Object>(
                Arrays.<@Nullable Object>asList(status, offerExpiresAt, reason, checkedInAt, finishedAt));
        values.addAll(pay.values());
        boolean kept = Objects.equals(confirmedAt, before.confirmedAt());
        Collections.addAll(values, confirmBy, releaseAt, kept, kept ? null : confirmedAt);
        return values;
    }
}
