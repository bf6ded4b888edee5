package io.muster.staffing.planning;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import io.muster.lock.ClusterLock;
import io.muster.lock.LeaseTerms;
import io.muster.people.member.Members;
import io.muster.people.selection.MemberFilter;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Texts;
import io.muster.staffing.history.History;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobFilter;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.planning.PlanResult.LeftJob;
import io.muster.staffing.planning.PlanResult.WhyLeft;
import io.muster.staffing.planning.Selections.JobSelection;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Open jobs that need more people, and the members who could fill them. */
@ApplicationScoped
public class Gaps {

    @Inject
    JobReader jobReader;

    public static final String ACTION = "invited";

    /** So that nobody is asked about one job over and over. */
    public static final Duration PAUSE = Duration.ofDays(1);

    private static final int MOST = 200;
    private static final int NAMED = 3;

    /**
     * A job that lacks people.
     *
     * @param candidates how many members pass its rules, are free then, and have not signed up for it
     * @param best the first few of those
     */
    public record Gap(
            JobDetails job,
            int candidates,
            List<Candidate> best,
            @Nullable Instant invitedAt) {}

    /** A member who could take a job. */
    public record Candidate(long accountId, String name) {}

    /** {@code recipients} each got one notice, however many of the {@code jobs} it names. */
    public record Invited(int recipients, List<JobDetails> jobs, List<LeftJob> left) {}

    /** Fired in the transaction, with the jobs for each of some members, in order of start. */
    public record Inviting(long organizationId, Map<Long, List<JobDetails>> jobsByMember, String text) {}

    @Inject
    Selections selections;

    @Inject
    ClusterLock locks;

    @Inject
    Candidates candidates;

    @Inject
    Members members;

    @Inject
    History history;

    @Inject
    Event<Inviting> events;

    @Inject
    Transactions transactions;

    @Inject
    Workloads workloads;

    @Inject
    Inputs inputs;

    @Inject
    Clock clock;

    /** In order of start. Without days, from today until a week from now. */
    public Page<Gap> list(
            Caller caller, long organizationId, @Nullable LocalDate from, @Nullable LocalDate to, Paging paging) {
        caller.remit(Right.PLAN, organizationId);
        LocalDate first = requireNonNullElse(
                from,
                LocalDate.now(clock.withZone(jobReader.zoneOf(organizationId).orElse(ZoneOffset.UTC))));
        Page<JobDetails> page = JobReader.page(
                selections
                        .jobsIn(
                                caller,
                                Right.PLAN,
                                organizationId,
                                new JobSelection(null, first, requireNonNullElse(to, first.plusDays(7))))
                        .stream()
                        .filter(Gaps::isGap)
                        .toList(),
                new JobFilter(null, null, null, null),
                new Paging(Math.min(paging.limit(), MOST), paging.cursor()));
        Workloads.requireTurn();
        Multiset<Long> counts = HashMultiset.create();
        ListMultimap<Long, Long> best = ArrayListMultimap.create();
        candidates
                .forAll(caller, organizationId, page.items(), MemberFilter.EVERYBODY, Set.of())
                .forEach((member, open) -> open.forEach(job -> {
                    if (counts.add(job.id(), 1) < NAMED) {
                        best.put(job.id(), member);
                    }
                }));
        Map<Long, String> names = members.namesOf(
                organizationId, best.values().stream().distinct().toList());
        Map<Long, Instant> invited = invitedAt(page.items());
        return page.map(job -> new Gap(
                job,
                counts.count(job.id()),
                best.get(job.id()).stream()
                        .map(id -> new Candidate(id, names.getOrDefault(id, "")))
                        .toList(),
                invited.get(job.id())));
    }

    /** Gives nobody a place. Safe to repeat: a job is left if its members were invited in the last 24 hours. */
    public Invited invite(Caller caller, long organizationId, BulkEdits.PlanStep input) {
        List<JobDetails> selected = selections.jobsIn(caller, Right.PLAN, organizationId, input.jobs());
        inputs.check(input);
        if (selected.stream().filter(Gaps::isGap).count() > MOST) {
            throw Refusal.of(RefusalCode.TOO_MANY_GAPS, MOST);
        }
        return workloads.run(Workload.MESSAGES, () -> {
            // Before the jobs are locked, because it takes longest.
            Map<Long, List<JobDetails>> found = candidates.forAll(
                    caller,
                    organizationId,
                    selected.stream().filter(Gaps::isGap).toList(),
                    MemberFilter.EVERYBODY,
                    Set.of());
            Set<Long> wanted = found.values().stream()
                    .flatMap(List::stream)
                    .map(JobDetails::id)
                    .collect(Collectors.toSet());
            // One at a time for each organization. A row lock would hold up sign-ups while the notices are written.
            return locks.callLocked(
                    "gaps:" + organizationId,
                    new LeaseTerms.Renewing(Duration.ofMinutes(5)),
                    Duration.ofSeconds(10),
                    lease -> transactions.change(
                            caller,
                            () -> send(caller, organizationId, selected, wanted, found, Texts.tidy(input.text()))));
        });
    }

    private Invited send(
            Caller caller,
            long organizationId,
            List<JobDetails> selected,
            Set<Long> wanted,
            Map<Long, List<JobDetails>> found,
            String text) {
        Instant now = clock.instant();

        Map<Long, Instant> invited = invitedAt(selected);
        var left = new ArrayList<LeftJob>();
        var due = new LinkedHashMap<Long, JobDetails>();
        for (JobDetails job : selected) {
            if (!wanted.contains(job.id())) {
                left.add(new LeftJob(job, isGap(job) ? WhyLeft.NOBODY_FREE : WhyLeft.NO_GAP));
            } else if (invited.getOrDefault(job.id(), Instant.EPOCH).plus(PAUSE).isAfter(now)) {
                left.add(new LeftJob(job, WhyLeft.INVITED_RECENTLY));
            } else {
                due.put(job.id(), job);
            }
        }
        Map<Long, List<JobDetails>> told = Map.copyOf(Maps.filterValues(
                Maps.transformValues(
                        found,
                        open -> open.stream()
                                .filter(job -> due.containsKey(job.id()))
                                .toList()),
                open -> !open.isEmpty()));
        events.fire(new Inviting(organizationId, told, text));
        history.add(due.values().stream()
                .map(job -> new History.Note(job.id(), null, caller.accountId(), ACTION, null, job, null))
                .toList());
        return new Invited(told.size(), List.copyOf(due.values()), left);
    }

    private Map<Long, Instant> invitedAt(List<JobDetails> jobs) {
        return history.lastTimes(jobs.stream().map(JobDetails::id).toList(), ACTION);
    }

    private static boolean isGap(JobDetails job) {
        return job.status() == JobStatus.OPEN && job.open() > 0;
    }
}
