package io.muster.staffing.planning;

import static java.util.Objects.requireNonNullElse;

import io.muster.people.selection.MemberFilter;
import io.muster.platform.Caller;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Paragraphs;
import io.muster.platform.text.Texts;
import io.muster.staffing.allocation.Placements;
import io.muster.staffing.allocation.Waitlist;
import io.muster.staffing.history.History;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.signup.CallStore;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpRefusals;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import io.muster.staffing.signup.SignUpWriter;
import io.muster.staffing.signup.SignUpsChanged;
import io.muster.staffing.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells many members at once that a job needs people. They answer by signing up, and the rounds give the places to the first. */
@ApplicationScoped
public class UrgentCalls {
    private static final String CALLED = "called";
    private static final String ENDED = "call-ended";

    /**
     * An urgent call.
     *
     * @param members narrows the candidates
     * @param text the caller's own words
     * @param replacing sign-ups that lose their places first, as in a replacement
     */
    public record NewCall(
            @Nullable MemberFilter members,
            @Size(max = 500) @Paragraphs @Nullable String text,
            @Size(max = Paging.MAX_LIMIT) @Nullable List<Long> replacing) {}

    /** {@code recipients} are those whom this request has told. */
    public record Called(long id, int recipients) {}

    /** Fired in the transaction. */
    public record Calling(long callId, JobDetails job, List<Long> accountIds, String text) {}

    /** Fired in the transaction, with those who were called and have no place. */
    public record Ended(JobDetails job, List<Long> accountIds) {}

    @Inject
    Candidates candidates;

    @Inject
    CallStore calls;

    @Inject
    Placements placements;

    @Inject
    SignUpStore signUps;

    @Inject
    SignUpWriter writer;

    @Inject
    Waitlist waitlist;

    @Inject
    JobPlaces places;

    @Inject
    JobReader jobs;

    @Inject
    History history;

    @Inject
    Event<Calling> calling;

    @Inject
    Event<Ended> ended;

    @Inject
    Transactions transactions;

    @Inject
    Workloads workloads;

    @Inject
    Inputs inputs;

    @Inject
    Clock clock;

    /** Open offers go back to the waitlist, and their workers are called too. Safe to repeat: a call that is running only gains those who are not in it yet. */
    public Called call(Caller caller, long jobId, NewCall input) {
        caller.require(Right.PLAN, jobs.unitOf(caller, jobId));
        inputs.check(input);
        return workloads.run(Workload.MESSAGES, () -> {
            JobDetails seen = jobs.get(jobId);
            // Before the job is locked, because it takes longest.
            Set<Long> free = candidates
                    .forAll(
                            caller,
                            seen.organizationId(),
                            List.of(seen),
                            requireNonNullElse(input.members(), MemberFilter.EVERYBODY),
                            candidates.inLine(seen))
                    .keySet();
            return transactions.change(caller, () -> start(places.lock(jobId), free, input, caller.accountId()));
        });
    }

    /** Of the last 30 days, oldest first. */
    public List<CallStore.Call> on(Caller caller, long jobId) {
        caller.require(Right.READ, jobs.unitOf(caller, jobId));
        return calls.on(jobId);
    }

    /** Safe to repeat. */
    public void end(Caller caller, long jobId, long callId) {
        caller.require(Right.PLAN, jobs.unitOf(caller, jobId));
        if (calls.on(jobId).stream().noneMatch(call -> call.id() == callId)) {
            throw Refusal.notFound("call", callId);
        }
        transactions.run(() -> {
            JobDetails job = places.lock(jobId);
            calls.running(jobId).filter(id -> id == callId).ifPresent(id -> end(job, id, caller.accountId()));
        });
    }

    /** Every node looks, so that a rush need not. */
    public void endSpent() {
        Sweeps.each(calls.spent(), jobId -> transactions.run(() -> endIfSpent(places.lock(jobId))));
    }

    void schedule(@Observes Starting starting, Sweeps sweeps) {
        sweeps.every(Duration.ofSeconds(2), "urgent calls", this::endSpent);
    }

    private Called start(JobDetails job, Set<Long> free, NewCall input, long actorId) {
        if (job.status() == JobStatus.CANCELLED || job.status() == JobStatus.SCHEDULED) {
            throw SignUpRefusals.notOpen(job.status());
        } else if (job.isOver(clock.instant())) {
            throw SignUpRefusals.shiftOver();
        } else if (job.awaitsDraw()) {
            throw Refusal.of(RefusalCode.AWAITS_DRAW);
        }
        endIfSpent(job);
        // First, so that the places which come free are offered to nobody.
        long id = calls.running(job.id()).orElseGet(() -> calls.start(job.id()));
        List<SignUpDetails> offered = signUps.inStates(job.id(), List.of(SignUpStatus.OFFERED));
        var changes = new ArrayList<>(placements.dismissals(job, input.replacing(), null, actorId));
        offered.forEach(offer -> changes.add(
                new Change(offer, offer.movedTo(SignUpStatus.WAITLISTED, null), actorId, SignUpsChanged.Cause.CALL)));
        writer.apply(job, changes);
        Set<Long> told = Set.copyOf(calls.recipientsOf(id));
        List<Long> recipients = Stream.concat(offered.stream().map(SignUpDetails::workerId), free.stream())
                .distinct()
                .filter(member -> !told.contains(member))
                .toList();
        if (calls.wanted(job.id()) == 0) {
            throw Refusal.of(RefusalCode.NOTHING_OPEN);
        } else if (told.isEmpty() && recipients.isEmpty()) {
            throw Refusal.of(RefusalCode.NOBODY_FREE);
        } else if (!recipients.isEmpty()) {
            calls.addRecipients(id, recipients);
            note(job, CALLED, actorId, recipients.size());
            calling.fire(new Calling(id, job, recipients, Texts.tidy(input.text())));
        }
        return new Called(id, recipients.size());
    }

    private void endIfSpent(JobDetails job) {
        calls.running(job.id()).filter(id -> calls.wanted(job.id()) == 0).ifPresent(id -> end(job, id, null));
    }

    private void end(JobDetails job, long callId, @Nullable Long actorId) {
        calls.end(callId);
        note(job, ENDED, actorId, null);
        Set<Long> placed = signUps
                .inStates(
                        job.id(),
                        SignUpStatus.where(
                                status -> status != SignUpStatus.WAITLISTED && status != SignUpStatus.EXPIRED))
                .stream()
                .map(SignUpDetails::workerId)
                .collect(Collectors.toSet());
        ended.fire(new Ended(
                job,
                calls.recipientsOf(callId).stream()
                        .filter(id -> !placed.contains(id))
                        .toList()));
        waitlist.offer(job);
    }

    private void note(JobDetails job, String action, @Nullable Long actorId, @Nullable Integer recipients) {
        record Told(@Nullable Integer recipients) {}
        history.add(
                List.of(new History.Note(job.id(), null, actorId, action, new Told(null), new Told(recipients), null)));
    }
}
