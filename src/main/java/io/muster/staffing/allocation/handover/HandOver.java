package io.muster.staffing.allocation.handover;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.staffing.allocation.handover.HandOverDetails.HandOverStatus;
import io.muster.staffing.signup.SignUpDetails;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import jakarta.persistence.Version;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A worker's offer of their place. It is open once, and only one that was taken changes again.
 *
 * <p>A swap can be ended under the lock of either of its jobs. The version lets only one of two such transactions do so.
 */
@Entity
@Table(name = "hand_over")
@SuppressWarnings("UnusedVariable") // some fields are read only by JPA
class HandOver {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @Version
    private int version;

    @Column(name = "organization_id")
    private long organizationId;

    @Column(name = "job_id")
    private long jobId;

    @Column(name = "sign_up_id")
    private long signUpId;

    @Column(name = "worker_id")
    private long workerId;

    @Column(name = "to_worker_id")
    private @Nullable Long toWorkerId;

    @Column(name = "for_sign_up_id")
    private @Nullable Long forSignUpId;

    @Column(name = "swap_only")
    private boolean swapOnly;

    @Enumerated(EnumType.STRING)
    private HandOverStatus status = HandOverStatus.OPEN;

    @Column(name = "taken_id")
    private @Nullable Long takenSignUpId;

    @Column(name = "gained_id")
    private @Nullable Long gainedSignUpId;

    @Column(name = "created_at")
    private Instant createdAt;

    protected HandOver() {}

    HandOver(
            long organizationId,
            SignUpDetails place,
            @Nullable Long toWorkerId,
            @Nullable Long forSignUpId,
            boolean swapOnly,
            Instant now) {
        this.organizationId = organizationId;
        jobId = place.jobId();
        signUpId = place.id();
        workerId = place.workerId();
        this.toWorkerId = toWorkerId;
        this.forSignUpId = forSignUpId;
        this.swapOnly = swapOnly;
        createdAt = now;
    }

    long id() {
        return id;
    }

    /** Returns false if it was withdrawn before. */
    boolean withdraw() {
        return close(HandOverStatus.WITHDRAWN);
    }

    /** Returns false if it was declined before. */
    boolean decline() {
        return close(HandOverStatus.DECLINED);
    }

    /** Its shift has begun, or one of its places is lost. Returns whether it was still open. */
    boolean lapse() {
        return status == HandOverStatus.OPEN && close(HandOverStatus.ENDED);
    }

    /** {@code inTime} says whether a place can still change hands on each of its jobs. */
    void requireTakeable(boolean inTime) {
        if (status != HandOverStatus.OPEN || !inTime) {
            throw closed();
        } else if (swapOnly) {
            throw Refusal.of(RefusalCode.SWAP_ONLY);
        }
    }

    void take() {
        requireTakeable(true);
        status = HandOverStatus.TAKEN;
    }

    /** Apart from {@link #take}, because these exist only once the places have moved. */
    void recordSignUps(long takenId, @Nullable Long gainedId) {
        takenSignUpId = takenId;
        gainedSignUpId = gainedId;
    }

    /** A coordinator turns the change back. */
    void refuse() {
        if (status != HandOverStatus.TAKEN) {
            throw Refusal.of(RefusalCode.NOTHING_TO_APPROVE);
        }
        status = HandOverStatus.REFUSED;
    }

    private boolean close(HandOverStatus outcome) {
        if (status == outcome) {
            return false;
        } else if (status != HandOverStatus.OPEN) {
            throw closed();
        }
        status = outcome;
        return true;
    }

    private Refusal closed() {
        return Refusal.of(RefusalCode.HAND_OVER_CLOSED).with("handOverStatus", status);
    }
}
