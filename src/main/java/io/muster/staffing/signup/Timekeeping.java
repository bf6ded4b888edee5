package io.muster.staffing.signup;

import io.muster.platform.Caller;
import io.muster.staffing.job.JobDetails;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The moves that come with times, and with pay. They are legal, and the caller has the right to make them. */
public interface Timekeeping {
    /** Call with the job locked. Somebody whose way out has been scanned already is also finished. */
    void checkIn(
            Caller caller,
            JobDetails job,
            List<SignUpDetails> arriving,
            Moves.MoveDetails details,
            Overrides.@Nullable Waiver waiver);

    /** Call with the job locked. */
    void finish(Caller caller, JobDetails job, List<SignUpDetails> leaving, Moves.MoveDetails details);

    /** Lets go of workers who are checked in, with the job locked. Before the start that voids the check-in; later they are paid until now, for review. */
    void release(JobDetails job, List<SignUpDetails> atWork, long actorId);

    /** Keeps the punch of a check-in or a finish that door staff were refused, and that they had not tied to a state. Call outside a transaction. */
    void keepRefused(Caller caller, long signUpId, Move move, Moves.MoveDetails details);
}
