package io.muster.attendance;

import io.muster.job.JobBoard;
import io.muster.job.JobDetails;
import io.muster.job.JobPlaces;
import io.muster.platform.Caller;
import io.muster.platform.Transactions;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Line;
import io.muster.platform.text.Texts;
import io.muster.signup.Ledger;
import io.muster.signup.SignUp;
import io.muster.signup.SignUpStore;
import io.muster.signup.SignUpsChanged.Change;
import io.muster.signup.Timekeeping;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** When a worker came and left, and the pay that follows from it. */
@ApplicationScoped
public class Attendance implements Timekeeping {

    /** What is left out stays as it is. */
    public record Correction(
            @Nullable Instant checkedInAt,
            @Nullable Instant finishedAt,
            @Min(0) @Nullable Integer breakMinutes,
            @NotBlank @Size(max = 500) @Line String reason) {
        public Correction {
            reason = Texts.tidy(reason);
        }
    }

    @Inject
    SignUpStore signUps;

    @Inject
    Ledger ledger;

    @Inject
    JobPlaces places;

    @Inject
    JobBoard jobs;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Clock clock;

    public SignUp correct(Caller caller, long id, Correction input) {
        long jobId = signUps.get(id).jobId();
        caller.requireCoordinatorOf(jobs.organizationOf(jobId));
        inputs.check(input);
        return transactions.change(caller, () -> {
            JobDetails job = places.lock(jobId);
            SignUp before = signUps.get(id);
            SignUp after = new TimeSheet(job, clock.instant()).corrected(before, input);
            ledger.apply(job, List.of(new Change(before, after, caller.accountId())));
            return after;
        });
    }

    @Override
    public SignUp checkedIn(JobDetails job, SignUp signUp, @Nullable Instant at) {
        return new TimeSheet(job, clock.instant()).checkedIn(signUp, at);
    }

    @Override
    public SignUp finished(JobDetails job, SignUp signUp, @Nullable Instant at, int breakMinutes) {
        return new TimeSheet(job, clock.instant()).finished(signUp, at, breakMinutes);
    }
}
