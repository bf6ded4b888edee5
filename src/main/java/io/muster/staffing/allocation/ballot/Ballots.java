package io.muster.staffing.allocation.ballot;

import io.muster.people.member.Merging;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Right;
import io.muster.platform.db.Installation;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.VisibleJobs;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The results of draws, as they were at the time. To all but coordinators, a ticket stands for each of the other entrants. */
@ApplicationScoped
@ReadModel("sign_up")
public class Ballots {
    /**
     * One entry.
     *
     * @param turn the place in the drawn order, counting from 1
     * @param workerId only for the job's coordinators, and in one's own entry
     * @param ticket null in a draw of release 2, which went by the workers' ids
     */
    public record BallotEntry(
            int turn,
            @Nullable Long workerId,
            DrawOutcome outcome,
            @Nullable String ticket) {}

    /** What stands for the caller in a job's draw, whenever and however often they enter. */
    public record BallotTicket(String ticket) {}

    /** What an entry came to. Those who were barred by a rule stay in line too. */
    public enum DrawOutcome {
        PLACE,
        BARRED,
        LINE
    }

    private static final String SELECT =
            "SELECT turn, worker_id, outcome, ticket FROM ballot_entry WHERE job_id = ? AND ";

    @Inject
    SignUpStore signUps;

    @Inject
    VisibleJobs jobs;

    @Inject
    Installation installation;

    @Inject
    Sql sql;

    /** In the drawn order. Empty before the draw. */
    public Page<BallotEntry> of(VisibleJobs.Viewer viewer, long jobId, Paging paging) {
        JobDetails job = jobs.get(viewer, jobId);
        Optional<Caller> caller = viewer.identify();
        return paging.byId(
                        sql.list(
                                BallotEntry.class,
                                SELECT + "turn > ? ORDER BY turn LIMIT ?",
                                jobId,
                                paging.afterId(),
                                paging.fetchSize()),
                        BallotEntry::turn)
                .map(entry -> caller.filter(known -> known.may(Right.READ, job.unit())
                                        || Objects.equals(entry.workerId(), known.accountId()))
                                .isPresent()
                        ? entry
                        : new BallotEntry(entry.turn(), null, entry.outcome(), entry.ticket()));
    }

    /** A draw that has no tickets went by the workers' ids, and must stay as anybody can check it. */
    void move(@Observes Merging merging) {
        sql.update(
                "UPDATE ballot_entry SET worker_id = ? WHERE sign_up_id IN (?) AND ticket IS NOT NULL",
                merging.keptId(),
                signUps.select("s.worker_id IN (?, ?)", merging.twinId(), merging.keptId()).stream()
                        .map(SignUpDetails::id)
                        .toList());
    }

    public BallotTicket ticket(Caller caller, long jobId) {
        jobs.get(() -> Optional.of(caller), jobId);
        return new BallotTicket(
                own(caller, jobId).map(BallotEntry::ticket).orElseGet(() -> ticketOf(jobId, caller.accountId())));
    }

    /** Keyed, for with the seed alone anybody could try every id. */
    String ticketOf(long jobId, long workerId) {
        return installation.ticketFor(jobId + " " + workerId).substring(0, 16);
    }

    public Optional<BallotEntry> own(Caller caller, long jobId) {
        return sql.first(
                BallotEntry.class,
                SELECT + "sign_up_id IN (SELECT id FROM sign_up WHERE job_id = ? AND worker_id = ?)",
                jobId,
                jobId,
                caller.accountId());
    }

    void record(List<SignUpDetails> drawn, List<DrawOutcome> outcomes) {
        sql.insert(
                "ballot_entry (sign_up_id, job_id, turn, worker_id, outcome, ticket)",
                IntStream.range(0, drawn.size())
                        .mapToObj(i -> List.of(
                                drawn.get(i).id(),
                                drawn.get(i).jobId(),
                                i + 1,
                                drawn.get(i).workerId(),
                                outcomes.get(i),
                                ticketOf(drawn.get(i).jobId(), drawn.get(i).workerId())))
                        .toList());
    }
}
