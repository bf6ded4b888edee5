package io.muster.staffing.allocation;

import static java.util.Objects.requireNonNullElse;

import io.muster.platform.Caller;
import io.muster.platform.Transactions;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.runtime.BatchWindow;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.Claim;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpRights;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The one way to sign up. */
@ApplicationScoped
public class SignUps {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(4);

    /**
     * A request for a place.
     *
     * @param workerId for a coordinator who signs up somebody else
     * @param waitlist whether to join the waitlist if the job is full
     * @param walkIn for a coordinator: gives a free place although sign-up is not open
     * @param override for a coordinator, with a {@code reason}: gives a free place although a rule bars the worker
     */
    public record SignUpRequest(
            @Nullable Long workerId,
            @Nullable Boolean waitlist,
            @Nullable Boolean walkIn,
            @Nullable Boolean override,
            @Nullable String reason) {

        public SignUpRequest(@Nullable Long workerId, @Nullable Boolean waitlist, @Nullable Boolean walkIn) {
            this(workerId, waitlist, walkIn, null, null);
        }

        public static SignUpRequest own(boolean waitlist) {
            return new SignUpRequest(null, waitlist, null);
        }
    }

    @Inject
    Round round;

    @Inject
    Placements placements;

    @Inject
    SignUpRights rights;

    @Inject
    JobReader jobs;

    @Inject
    Transactions transactions;

    @Inject
    Settings settings;

    @Inject
    SignUpMeters meters;

    @Inject
    BatchWindow window;

    private RoundQueues roundQueues;

    @PostConstruct
    void openLanes() {
        roundQueues = new RoundQueues(round::decide, window::end, settings.get(Setting.SIGNUP_QUEUE), LONGEST_WAIT);
    }

    /** Returns only after the sign-up is committed. */
    public SignUpDetails signUp(Caller caller, long jobId, SignUpRequest request) {
        return meters.time(() -> submit(caller, jobId, request));
    }

    private SignUpDetails submit(Caller caller, long jobId, SignUpRequest request) {
        transactions.requireNone();
        long workerId = requireNonNullElse(request.workerId(), caller.accountId());
        // Also for a worker's own sign-up: it keeps ids that do not exist away from the rounds.
        long organizationId = jobs.organizationOf(jobId);
        if (Boolean.TRUE.equals(request.walkIn()) || Boolean.TRUE.equals(request.override())) {
            return placements.give(caller, jobId, workerId, request);
        } else if (workerId != caller.accountId()) {
            rights.requireMayName(caller, jobs.unitOf(caller, jobId), workerId);
        }
        return roundQueues.submit(
                jobId,
                new Claim(
                        workerId,
                        caller.accountId(),
                        Boolean.TRUE.equals(request.waitlist()),
                        caller.isStaffOf(organizationId),
                        caller.idempotencyKey()));
    }
}
