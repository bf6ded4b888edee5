package io.muster.attendance.board;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.signup.SignUpStatus;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * One job on the board.
 *
 * @param booked all who hold a place
 * @param arrived also those who have left again
 * @param absent marked as no-shows, and so no longer booked
 * @param missing booked, due and not arrived
 * @param silent asked whether they are still coming, and past their time to answer; empty once the job has begun
 * @param elsewhere at work, by a printed code from far away or from an unknown position
 * @param calling an urgent call is running
 */
public record Turnout(
        @JsonIgnore @Schema(hidden = true) JobDetails job,
        long jobId,
        String title,
        Instant startsAt,
        Instant endsAt,
        boolean begun,
        int needed,
        int booked,
        int confirmed,
        int arrived,
        int open,
        int over,
        int absent,
        List<Expected> missing,
        List<Expected> silent,
        List<Expected> elsewhere,
        boolean calling) {
    /** Those that lack most people now come first, then those that may lack some. */
    static final Comparator<Turnout> WORST_FIRST = Comparator.comparing(Turnout::state)
            .thenComparing(Turnout::lacking, Comparator.reverseOrder())
            .thenComparing(Turnout::job, JobDetails.BY_START);

    /** From the worst. */
    public enum State {
        SHORT,
        AT_RISK,
        FINE
    }

    /** {@code onTheWay} is true for a stand-in who was booked after the start, in the last half hour. */
    public record Expected(
            long signUpId,
            long workerId,
            String workerName,
            @Nullable String workerPhone,
            SignUpStatus status,
            boolean onTheWay) {}

    /** How many people it is without, or may be without at its start. */
    public int lacking() {
        return Math.max(0, needed - (begun ? arrived : job.awaitsDraw() ? needed : booked - silent.size()));
    }

    public State state() {
        return lacking() == 0 ? State.FINE : begun && overdue().size() + absent > 0 ? State.SHORT : State.AT_RISK;
    }

    /** How many of the overdue must be replaced for the job to have its people. */
    public long toReplace() {
        return Math.max(
                0,
                Math.min(
                        overdue().size(),
                        lacking() - open - (missing.size() - overdue().size())));
    }

    public List<Expected> overdue() {
        return missing.stream().filter(one -> !one.onTheWay()).toList();
    }
}
