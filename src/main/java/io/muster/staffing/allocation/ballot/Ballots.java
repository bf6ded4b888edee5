package io.muster.staffing.allocation.ballot;

import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.job.VisibleJobs;
import io.muster.staffing.signup.SignUpDetails;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The results of draws, as they were at the time. They name workers only by their ids, which anybody needs to check the order. */
@ApplicationScoped
@ReadModel("sign_up")
public class Ballots {
    /** {@code turn} is the place in the drawn order, counting from 1. */
    public record BallotEntry(int turn, long workerId, DrawOutcome outcome) {}

    /** What an entry came to. Those who were barred by a rule stay in line too. */
    public enum DrawOutcome {
        PLACE,
        BARRED,
        LINE
    }

    private static final String SELECT = "SELECT turn, worker_id, outcome FROM ballot_entry WHERE job_id = ? AND ";

    @Inject
    VisibleJobs jobs;

    @Inject
    Sql sql;

    /** In the drawn order. Empty before the draw. */
    public Page<BallotEntry> of(VisibleJobs.Viewer viewer, long jobId, Paging paging) {
        return paging.byId(
                sql.list(
                        BallotEntry.class,
                        SELECT + "turn > ? ORDER BY turn LIMIT ?",
                        jobs.get(viewer, jobId).id(),
                        paging.afterId(),
                        paging.fetchSize()),
                BallotEntry::turn);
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
                "ballot_entry (sign_up_id, job_id, turn, worker_id, outcome)",
                IntStream.range(0, drawn.size())
                        .mapToObj(i -> List.of(
                                drawn.get(i).id(),
                                drawn.get(i).jobId(),
                                i + 1,
                                drawn.get(i).workerId(),
                                outcomes.get(i)))
                        .toList());
    }
}
