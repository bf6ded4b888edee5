package io.muster.staffing.eligibility;

import io.muster.platform.Refusal;
import io.muster.staffing.job.JobDetails;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules' answers about some workers and jobs, from one reading of the facts. */
public final class Assessment {
    private final List<Rule> rules;
    private final Set<Long> workerIds;
    private final Facts facts;

    public Assessment(List<Rule> rules, Set<Long> workerIds, Facts facts) {
        this.rules = rules;
        this.workerIds = workerIds;
        this.facts = facts;
    }

    /** False for a worker who was left out, because another transaction had their account. */
    public boolean covers(long workerId) {
        return workerIds.contains(workerId);
    }

    public boolean allowsPlace(JobDetails job, long workerId) {
        return objectionToPlace(job, workerId, workerId).isEmpty();
    }

    /** In the words for whoever asks: the worker, or else the employer. */
    public Optional<Refusal> objectionToPlace(JobDetails job, long workerId, @Nullable Long askerId) {
        return first(rules.stream(), job, workerId, askerId);
    }

    public Optional<Refusal> objectionToWaiting(JobDetails job, long workerId, @Nullable Long askerId) {
        return first(rules.stream().filter(Rule::barsTheWaitlist), job, workerId, askerId);
    }

    public List<Refusal> allObjections(JobDetails job, long workerId, @Nullable Long askerId) {
        return objections(rules.stream(), job, workerId, askerId).toList();
    }

    /** The objections that a coordinator could override, and has not. */
    public List<Objection> unmet(JobDetails job, long workerId) {
        return objections(rules.stream().filter(Rule::canBeOverridden), job, workerId, null)
                .map(Objection::of)
                .toList();
    }

    /** The same, and that their account is disabled. */
    public List<Objection> flags(JobDetails job, long workerId) {
        return Stream.concat(
                        new AccountEnabled().objection(job, workerId, facts).map(Objection::of).stream(),
                        unmet(job, workerId).stream())
                .toList();
    }

    /** From when the worker may sign up. Empty once that time has come. */
    public Optional<Instant> opensFor(JobDetails job, long workerId, Instant now) {
        return job.opensInStages(now)
                ? facts.get(Openings.class).ahead(job.id(), workerId)
                : Optional.ofNullable(job.opensAt()).filter(now::isBefore);
    }

    public Facts facts() {
        return facts;
    }

    /** One by one, so that no fact is read for a rule that comes after the first objection. */
    private Optional<Refusal> first(Stream<Rule> asked, JobDetails job, long workerId, @Nullable Long askerId) {
        return objections(asked, job, workerId, askerId).findFirst();
    }

    private Stream<Refusal> objections(Stream<Rule> asked, JobDetails job, long workerId, @Nullable Long askerId) {
        if (!covers(workerId)) {
            throw new IllegalArgumentException("The facts about worker " + workerId + " were not read");
        }
        return asked.map(rule -> Objects.equals(askerId, workerId)
                        ? rule.objection(job, workerId, facts)
                        : rule.objectionForEmployer(job, workerId, facts))
                .flatMap(Optional::stream)
                .filter(objection ->
                        OverridableRule.of(objection).isEmpty() || !isOverridden(job, workerId, objection));
    }

    /** A duty, a day or a week that was allowed for one of its shifts is allowed for the others. */
    private boolean isOverridden(JobDetails job, long workerId, Refusal objection) {
        var overridden = new HashSet<>(facts.get(Bookings.class).overridden(job.id(), workerId));
        if (OverridableRule.of(objection).filter(OverridableRule::isAboutHours).isPresent()
                || objection.facts().containsKey("totalMinutes")) {
            facts.get(Schedules.class).beside(job, workerId).forEach(other -> overridden.addAll(other.overridden()));
        }
        return !overridden.isEmpty()
                && overridden.contains(Objection.of(objection).fingerprint());
    }
}
