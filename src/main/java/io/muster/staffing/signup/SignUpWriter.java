package io.muster.staffing.signup;

import com.google.common.collect.Streams;
import io.muster.platform.db.Locking;
import io.muster.staffing.eligibility.Assessment;
import io.muster.staffing.eligibility.Eligibility;
import io.muster.staffing.eligibility.Facts;
import io.muster.staffing.eligibility.OverridableRule;
import io.muster.staffing.eligibility.Standings;
import io.muster.staffing.history.History;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one write path of sign-ups. In the caller's transaction, and under the job's lock, it checks the move and the
 * worker's eligibility, counts the places, writes the rows and their history, and fires {@link SignUpsChanged} for notices
 * and webhooks. Checks no rights.
 */
@ApplicationScoped
public class SignUpWriter {
    /** A sign-up to be made. */
    public record Newcomer(
            JobDetails job,
            long workerId,
            SignUpStatus status,
            long actorId,
            @Nullable Long crewId) {
        public Newcomer(JobDetails job, long workerId, SignUpStatus status, long actorId) {
            this(job, workerId, status, actorId, null);
        }

        /** Somebody who takes a place after the others were asked is not asked again. */
        @Nullable
        Instant confirmedAt(Instant now) {
            return status.occupiesPlace() && job.asksToConfirm(now) ? now : null;
        }
    }

    /** Fired before the events in it, for an observer that writes once for all the jobs of a round. It has the strangers who became members by it, by organization. */
    public record AllChanged(Collection<SignUpsChanged> ofEachJob, Map<Long, List<Long>> newMembers) {}

    /** The {@code changes} free one place, and the newcomer takes it. */
    public record Transfer(List<Change> changes, Newcomer newcomer) {}

    @Inject
    SignUpStore signUps;

    @Inject
    Eligibility eligibility;

    @Inject
    JobPlaces places;

    @Inject
    JobReader jobs;

    @Inject
    ReservationStore reservations;

    @Inject
    FinishedShifts finishedShifts;

    @Inject
    WorkTotals totals;

    @Inject
    Arrivals arrivals;

    @Inject
    Overrides overrides;

    @Inject
    History history;

    @Inject
    Event<SignUpsChanged> events;

    @Inject
    Clock clock;

    @Inject
    Event<AllChanged> allChanged;

    /** All or none. */
    public void apply(JobDetails job, List<Change> changes) {
        apply(job, changes, List.of(), null);
    }

    /** A place that a change frees can go to a newcomer without ever being free. Returns the new sign-ups. */
    public List<SignUpDetails> apply(
            JobDetails job, List<Change> changes, List<Newcomer> newcomers, Overrides.@Nullable Waiver waiver) {
        var askers = new LinkedHashMap<Long, @Nullable Long>();
        changes.stream()
                .filter(change -> change.takesUpAPlace(job))
                .forEach(change -> askers.put(change.after().workerId(), change.actorId()));
        newcomers.forEach(newcomer -> askers.put(newcomer.workerId(), newcomer.actorId()));
        Assessment assessment = requireEligible(job, askers, waiver != null);
        int needed = changes.stream().mapToInt(Change::placesNeeded).sum()
                + (int) newcomers.stream()
                        .filter(newcomer -> newcomer.status().occupiesPlace())
                        .count();
        if (needed > 0) {
            take(job.id(), needed);
        }
        arrivals.follow(job, changes);
        DoublePay.Flagged flagged = finishedShifts.flag(job.id(), changes);
        write(job, flagged.own());
        totals.followLapses(job, changes);
        announce(
                flagged.others().stream()
                        .map(other -> new SignUpsChanged(jobs.get(other.after().jobId()), List.of(other)))
                        .toList(),
                Map.of());
        List<SignUpDetails> made = newcomers.isEmpty() ? List.of() : add(newcomers, assessment.facts());
        Stream.concat(
                        changes.stream()
                                .filter(change -> waiver != null && change.takesUpAPlace(job))
                                .map(Change::after),
                        made.stream())
                .forEach(signUp -> overrides.record(job, signUp, assessment, waiver));
        if (needed < 0) {
            places.giveBack(job.id(), -needed);
        }
        return made;
    }

    /**
     * Places change their holders, and none is free in between. Everybody leaves before anybody is assessed, so that two can swap
     * shifts that overlap. Call with all the jobs locked. Returns the new sign-ups; an objection names its {@code workerId}.
     */
    public List<SignUpDetails> exchange(List<Transfer> transfers) {
        List<Newcomer> newcomers = transfers.stream().map(Transfer::newcomer).toList();
        // All accounts at once, and so in the lock order.
        eligibility.assess(
                newcomers.stream().map(Newcomer::job).toList(),
                newcomers.stream().map(Newcomer::workerId).toList(),
                Locking.WAIT);
        for (Transfer transfer : transfers) {
            if (transfer.changes().stream().mapToInt(Change::placesNeeded).sum() != -1
                    || !transfer.newcomer().status().occupiesPlace()) {
                throw new IllegalArgumentException("A transfer must leave the count of places as it is");
            }
            write(transfer.newcomer().job(), transfer.changes());
        }
        return newcomers.stream().map(this::addIfEligible).toList();
    }

    /** The newcomer's entry on the waitlist ends when they get a place another way. Refuses if they have any other sign-up. */
    public List<Change> makingWayFor(Newcomer newcomer) {
        return signUps.live(newcomer.job().id(), newcomer.workerId()).stream()
                .map(own -> {
                    if (own.status() != SignUpStatus.WAITLISTED) {
                        throw SignUpRefusals.alreadySignedUp(own.id()).with("workerId", own.workerId());
                    }
                    return new Change(own, own.movedTo(SignUpStatus.EXPIRED, null), newcomer.actorId());
                })
                .toList();
    }

    /** Moves all of the sign-ups to one state. */
    public void moveAll(JobDetails job, List<SignUpDetails> all, SignUpStatus target, @Nullable Long actorId) {
        apply(
                job,
                all.stream()
                        .map(before -> new Change(before, before.movedTo(target, null), actorId))
                        .toList());
    }

    /** For {@link PlaceSteps}, which has reserved the places and asked {@link Eligibility} for a whole round. Returns the new sign-ups, in the same order. */
    List<SignUpDetails> add(List<Newcomer> newcomers, Facts facts) {
        List<SignUpDetails> made = signUps.insert(newcomers, clock.instant());
        Map<Long, List<Long>> strangers = arrivals.welcome(newcomers, facts.get(Standings.class));
        var byJob = new LinkedHashMap<Long, SignUpsChanged>();
        Streams.forEachPair(
                newcomers.stream(),
                made.stream(),
                (newcomer, signUp) -> byJob.computeIfAbsent(
                                signUp.jobId(), first -> new SignUpsChanged(newcomer.job(), new ArrayList<>()))
                        .changes()
                        .add(new Change(null, signUp, newcomer.actorId())));
        announce(byJob.values(), strangers);
        return made;
    }

    private SignUpDetails addIfEligible(Newcomer newcomer) {
        Assessment assessment = requireEligible(
                newcomer.job(), Collections.singletonMap(newcomer.workerId(), newcomer.actorId()), false);
        return add(List.of(newcomer), assessment.facts()).get(0);
    }

    /** {@code askers} has, for each worker, who is asking. */
    private Assessment requireEligible(JobDetails job, Map<Long, @Nullable Long> askers, boolean overriding) {
        if (askers.isEmpty()) {
            return eligibility.preview(job, Set.of());
        } else if (job.status() == JobStatus.CANCELLED) {
            throw SignUpRefusals.notOpen(job.status());
        }
        Assessment assessment = eligibility.assess(List.of(job), askers.keySet(), Locking.WAIT);
        askers.forEach((workerId, askerId) -> assessment.allObjections(job, workerId, askerId).stream()
                .filter(objection ->
                        !overriding || OverridableRule.of(objection).isEmpty())
                .findFirst()
                .ifPresent(objection -> {
                    throw objection.with("workerId", workerId);
                }));
        return assessment;
    }

    /** Somebody who is on the roster comes before a round, which starts again without its reservation. */
    private void take(long jobId, int needed) {
        if (!places.take(jobId, needed)) {
            reservations.reclaim(jobId);
            if (!places.take(jobId, needed)) {
                throw SignUpRefusals.full();
            }
        }
    }

    private void write(JobDetails job, List<Change> changes) {
        signUps.write(changes);
        totals.follow(job, changes);
        if (!changes.isEmpty()) {
            announce(List.of(new SignUpsChanged(job, changes)), Map.of());
        }
    }

    private void announce(Collection<SignUpsChanged> ofEachJob, Map<Long, List<Long>> strangers) {
        history.add(ofEachJob.stream()
                .flatMap(event -> event.changes().stream())
                .map(SignUpWriter::noteOf)
                .toList());
        allChanged.fire(new AllChanged(ofEachJob, strangers));
        ofEachJob.forEach(events::fire);
    }

    /** A new sign-up has no changes, except that one which joins the waitlist says so. */
    private static History.Note noteOf(Change change) {
        record StatusOnly(@Nullable SignUpStatus status) {}
        SignUpDetails after = change.after();
        boolean joins = change.before() == null && after.status() == SignUpStatus.WAITLISTED;
        return new History.Note(
                after.jobId(),
                after.id(),
                change.actorId(),
                change.action(),
                joins ? new StatusOnly(null) : change.before(),
                joins ? new StatusOnly(after.status()) : after,
                change.cause() == SignUpsChanged.Cause.APPROVAL
                                || change.cause() == SignUpsChanged.Cause.OTHER_SHIFT
                                || change.cause() == SignUpsChanged.Cause.CONFIRMING
                        ? null
                        : after.reason());
    }
}
