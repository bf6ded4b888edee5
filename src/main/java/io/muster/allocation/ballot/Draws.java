package io.muster.allocation.ballot;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import io.muster.allocation.Waitlist;
import io.muster.allocation.ballot.Ballots.DrawOutcome;
import io.muster.eligibility.Assessment;
import io.muster.eligibility.Eligibility;
import io.muster.job.JobBatch;
import io.muster.job.JobDetails;
import io.muster.job.JobPlaces;
import io.muster.job.JobStatus;
import io.muster.job.Jobs;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.db.Locking;
import io.muster.platform.db.Sql;
import io.muster.signup.Ledger;
import io.muster.signup.ReservationStore;
import io.muster.signup.SignUp;
import io.muster.signup.SignUpStore;
import io.muster.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Draws the ballots whose time has come. Every node looks. A draw is one transaction under the job's lock, so there is one, or none yet. */
@ApplicationScoped
public class Draws {
    private static final int BATCH = 200;

    /** Fired in the draw's transaction, with the positions in line of those who were neither drawn nor barred. */
    public record NotDrawn(JobDetails job, Map<SignUp, Integer> positions) {}

    @Inject
    Jobs jobs;

    @Inject
    JobPlaces places;

    @Inject
    SignUpStore signUps;

    @Inject
    ReservationStore reservations;

    @Inject
    Eligibility eligibility;

    @Inject
    Ledger ledger;

    @Inject
    Waitlist waitlist;

    @Inject
    Ballots ballots;

    @Inject
    Event<NotDrawn> events;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    void schedule(@Observes Starting starting, Sweeps sweeps) {
        sweeps.every(Duration.ofSeconds(1), "ballots", this::run);
    }

    void run() {
        Sweeps.each(
                sql.numbers(
                        "SELECT id FROM job WHERE drawn = FALSE AND draw_at <= ? AND cancelled = FALSE ORDER BY draw_at, id",
                        clock.instant()),
                jobId -> transactions.run(() -> drawIfDue(jobId)));
    }

    private void drawIfDue(long jobId) {
        JobBatch batch = jobs.lock(null, List.of(jobId));
        JobDetails job = batch.jobs().get(0);
        if (job.awaitsDraw()
                && job.status() != JobStatus.CANCELLED
                && !clock.instant().isBefore(requireNonNull(job.drawAt()))) {
            reservations.reclaim(jobId);
            batch.draw(jobId);
            draw(batch.finish().get(0));
        }
    }

    /** Whoever came after the time, and before this transaction, stands behind the others. */
    private void draw(JobDetails job) {
        List<SignUp> drawn = Lots.inOrder(
                requireNonNull(job.seed()),
                signUps.select(
                        "s.status = 'WAITLISTED' AND s.job_id = ? AND s.created_at < ?",
                        job.id(),
                        requireNonNull(job.drawAt())),
                SignUp::workerId);
        List<DrawOutcome> outcomes = allot(job, drawn);
        ballots.record(drawn, outcomes);
        if (clock.instant().isBefore(job.signUpEnds())) {
            tellThoseInLine(job, drawn, outcomes);
        }
        waitlist.settle(job);
    }

    private List<DrawOutcome> allot(JobDetails job, List<SignUp> drawn) {
        var outcomes = new ArrayList<DrawOutcome>();
        int free = job.isOver(clock.instant()) ? 0 : places.remaining(job.id());
        // The likely winners in the lock order first: another node may be drawing among the same people.
        Lists.partition(
                        drawn.stream()
                                .limit((free + BATCH - 1L) / BATCH * BATCH)
                                .map(SignUp::workerId)
                                .sorted()
                                .toList(),
                        BATCH)
                .forEach(workerIds -> eligibility.assess(List.of(job), workerIds, Locking.WAIT));
        for (List<SignUp> some : Lists.partition(drawn, BATCH)) {
            Assessment assessment = free == 0
                    ? null
                    : eligibility.assess(
                            List.of(job), some.stream().map(SignUp::workerId).toList(), Locking.WAIT);
            var winners = new ArrayList<Change>();
            for (SignUp entry : some) {
                if (assessment == null || winners.size() == free) {
                    outcomes.add(DrawOutcome.LINE);
                } else if (assessment.allowsPlace(job, entry.workerId())) {
                    outcomes.add(DrawOutcome.PLACE);
                    winners.add(Change.allotment(job, entry));
                } else {
                    outcomes.add(DrawOutcome.BARRED);
                }
            }
            ledger.apply(job, winners);
            free -= winners.size();
        }
        return outcomes;
    }

    private void tellThoseInLine(JobDetails job, List<SignUp> drawn, List<DrawOutcome> outcomes) {
        var barred = new ArrayList<SignUp>();
        var positions = new LinkedHashMap<SignUp, Integer>();
        Streams.forEachPair(drawn.stream(), outcomes.stream(), (entry, outcome) -> {
            if (outcome == DrawOutcome.BARRED) {
                barred.add(entry);
            } else if (outcome == DrawOutcome.LINE) {
                positions.put(entry, barred.size() + positions.size() + 1);
            }
        });
        waitlist.tellThosePassedOver(job, barred);
        events.fire(new NotDrawn(job, positions));
    }
}
