package io.muster.staffing.job;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import tools.jackson.databind.node.ObjectNode;

/** Locked jobs, and the changes to them in one transaction. Nobody hears of any until all are made, so shifts that move together never seem to overlap.
 * Each step checks the caller's rights on the job as it is under the lock, and the jobs come back as the caller may see them. */
public final class JobBatch {
    private final Jobs owner;
    private final Caller caller;
    private final Instant now;
    private final Map<Long, Job> jobs;
    private final Map<Long, JobDetails> before;
    private final Map<Long, CachedJob> asLocked;
    private final Map<Long, JobEvent.Kind> kinds = new HashMap<>();

    /** The jobs that a step was tried on, as they are now, in order of start. */
    public record Outcome(List<JobDetails> jobs, List<AffectedWorker> affected) {
        JobDetails only() {
            return jobs.get(0).affecting(affected);
        }
    }

    JobBatch(Jobs owner, Caller caller, List<Job> locked) {
        this.owner = owner;
        this.caller = caller;
        now = owner.clock.instant();
        jobs = Maps.uniqueIndex(locked, Job::id);
        before = Map.copyOf(Maps.transformValues(jobs, job -> job.details(now)));
        asLocked = Map.copyOf(Maps.transformValues(jobs, Job::cached));
    }

    /** As they were when they were locked, in order of start. */
    public List<JobDetails> jobs() {
        return before.values().stream()
                .map(job -> job.seenBy(caller))
                .sorted(JobDetails.BY_START)
                .toList();
    }

    /** By how many days it has moved from its slot in its series. */
    public long drift(long id) {
        return ChronoUnit.DAYS.between(
                job(id).slot(), requireNonNull(before.get(id)).date());
    }

    /** False once it has been edited by itself. */
    public boolean followsSeries(long id) {
        return job(id).followsSeries();
    }

    public void edit(long id, ObjectNode changes, boolean withSeries) {
        Job job = change(id, JobEvent.Kind.UPDATED);
        JobDraft old = job.draft();
        JobRights.requireMayName(caller, old.unit(), changes);
        JobDraft after = old.edited(changes, now);
        after.check(owner.inputs);
        if (!Objects.equals(after.teamId(), old.teamId())) {
            owner.requirements.checkTeam(after);
        }
        if (!after.requiredIds().equals(old.requiredIds())) {
            owner.requirements.checkQualifications(after);
        }
        job.revise(owner.clients.resolve(old, after, changes), withSeries, now);
        JobRights.requireMayChange(caller, old, after);
        if (!after.startsAt().equals(old.startsAt()) || !after.endsAt().equals(old.endsAt())) {
            owner.events.fire(new JobEvent.Moved(id));
        }
        resize(id, after.capacity() - old.capacity());
    }

    List<String> sync(long id, Collection<String> fields) {
        return job(id).sync(fields);
    }

    public void close(long id) {
        change(id, JobEvent.Kind.CLOSED).close();
    }

    public void reopen(long id) {
        change(id, JobEvent.Kind.REOPENED).reopen(now);
    }

    public void cancel(long id) {
        change(id, JobEvent.Kind.CANCELLED).cancel();
    }

    /** Shows the ballot's seed. */
    public void draw(long id) {
        change(id, JobEvent.Kind.DRAWN).revealSeed();
    }

    /** Announces what has changed. */
    public Outcome finish() {
        List<Job> tried = jobs().stream()
                .filter(job -> kinds.containsKey(job.id()))
                .map(job -> job(job.id()))
                .toList();
        tried.forEach(owner.entities::refresh);
        List<Job> changed = tried.stream()
                .filter(job -> !job.cached().equals(asLocked.get(job.id())))
                .toList();
        owner.cache.changed(changed.stream().map(Job::id).toList());
        List<JobEvent.Revision> revisions = changed.stream()
                .map(job -> new JobEvent.Revision(before.get(job.id()), job.details(now)))
                .toList();

        List<AffectedWorker> affected = owner.affected.by(revisions);
        revisions.stream()
                .collect(Collectors.groupingBy(
                        revision -> requireNonNull(kinds.get(revision.after().id())),
                        TreeMap::new,
                        Collectors.toList()))
                .forEach((kind, ofKind) -> owner.events.fire(
                        new JobEvent.Changed(caller.accountId() == 0 ? null : caller.accountId(), kind, ofKind)));
        // The observers may have given places back, or offered them.
        changed.forEach(owner.entities::refresh);
        return new Outcome(
                tried.stream()
                        .map(job -> job.details(now).seenBy(caller))
                        .sorted(JobDetails.BY_START)
                        .toList(),
                affected);
    }

    private void resize(long id, int change) {
        if (change < 0) {
            owner.events.fire(new JobEvent.Shrinking(id));
        }
        if (change != 0 && !owner.places.resize(id, change)) {
            throw Refusal.of(RefusalCode.CAPACITY_BELOW_HEADCOUNT);
        }
    }

    /** The last step on a job names its change. */
    private Job change(long id, JobEvent.Kind kind) {
        caller.require(Right.PLAN, job(id).draft().unit());
        kinds.put(id, kind);
        return job(id);
    }

    private Job job(long id) {
        return requireNonNull(jobs.get(id), "the job is not in the batch");
    }
}
