package io.muster.staffing.allocation.ballot;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import io.muster.platform.Caller;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.db.Locking;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.allocation.Waitlist;
import io.muster.staffing.allocation.ballot.Ballots.DrawOutcome;
import io.muster.staffing.eligibility.Assessment;
import io.muster.staffing.eligibility.Eligibility;
import io.muster.staffing.job.JobBatch;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.job.Jobs;
import io.muster.staffing.signup.ReservationStore;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStore;
import io.muster.staffing.signup.SignUpWriter;
import io.muster.staffing.signup.SignUpsChanged.Change;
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
@ReadModel("job")
public class Draws {
    private static final int BATCH = 200;

    /** Fired in the draw's transaction, with the positions in line of those who were neither drawn nor barred. */
    public record NotDrawn(JobDetails job, Map<SignUpDetails, Integer> positions) {}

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
    SignUpWriter writer;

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
        JobBatch batch = jobs.lock(Caller.MUSTER, List.of(jobId));
        JobDetails job = batch.jobs().get(0);
        if (job.awaitsDraw()
                && job.status() != JobStatus.CANCELLED
                && !clock.instant().isBefore(requireNonNull(job.drawAt()))) {
            reservations.reclaim(jobId);
            batch.draw(jobId);
            draw(batch.finish().jobs().get(0));
        }
    }

    /** Whoever came after the time, and before this transaction, stands behind the others. */
    private void draw(JobDetails job) {
        List<SignUpDetails> drawn = Lots.inOrder(
                requireNonNull(job.seed()),
                signUps.select(
                        "s.status = 'WAITLISTED' AND s.job_id = ? AND s.created_at < ?",
                        job.id(),
                        requireNonNull(job.drawAt())),
                entry -> ballots.ticketOf(job.id(), entry.workerId()));
        List<DrawOutcome> outcomes = allot(job, drawn);
        ballots.record(drawn, outcomes);
        signUps.putInDrawnOrder(drawn);
        if (clock.instant().isBefore(job.signUpEnds())) {
            tellThoseInLine(job, drawn, outcomes);
        }
        waitlist.settle(job);
    }

    private List<DrawOutcome> allot(JobDetails job, List<SignUpDetails> drawn) {
        var outcomes = new ArrayList<DrawOutcome>();
        int free = job.isOver(clock.instant()) ? 0 : places.remaining(job.id());
        // The likely winners in the lock order first: another node may be drawing among the same people.
        Lists.partition(
                        drawn.stream()
                                .limit((free + BATCH - 1L) / BATCH * BATCH)
                                .map(SignUpDetails::workerId)
                                .sorted()
                                .toList(),
                        BATCH)
                .forEach(workerIds -> eligibility.assess(List.of(job), workerIds, Locking.WAIT));
        for (List<SignUpDetails> some : Lists.partition(drawn, BATCH)) {
            Assessment assessment = free == 0
                    ? null
                    : eligibility.assess(
                            List.of(job),
                            some.stream().map(SignUpDetails::workerId).toList(),
                            Locking.WAIT);
            var winners = new ArrayList<Change>();
            for (SignUpDetails entry : some) {
                if (assessment == null || winners.size() == free) {
                    outcomes.add(DrawOutcome.LINE);
                } else if (assessment.allowsPlace(job, entry.workerId())) {
                    outcomes.add(DrawOutcome.PLACE);
                    winners.add(Change.allotment(job, entry));
                } else {
                    outcomes.add(DrawOutcome.BARRED);
                }
            }
            writer.apply(job, winners);
            free -= winners.size();
        }
        return outcomes;
    }

    private void tellThoseInLine(JobDetails job, List<SignUpDetails> drawn, List<DrawOutcome> outcomes) {
        var barred = new ArrayList<SignUpDetails>();
        var positions = new LinkedHashMap<SignUpDetails, Integer>();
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
