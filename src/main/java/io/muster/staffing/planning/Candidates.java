package io.muster.staffing.planning;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.muster.people.member.Member;
import io.muster.people.selection.MemberFilter;
import io.muster.people.selection.MemberSearch;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workloads;
import io.muster.staffing.eligibility.Assessment;
import io.muster.staffing.eligibility.Bookings;
import io.muster.staffing.eligibility.Eligibility;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.MembersOnlyAudience;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The members who could take a job: free then, passing its rules, and not on it yet, unless on its waitlist. The picker, urgent calls and gaps all ask here. */
@ApplicationScoped
public class Candidates {
    private static final int AT_ONCE = 500;

    /** Whose request it would be. A worker must also wait for their time to sign up. */
    enum Asker {
        WORKER,
        STAFF
    }

    @Inject
    MembersOnlyAudience audience;

    @Inject
    MemberSearch members;

    @Inject
    Eligibility eligibility;

    @Inject
    SignUpStore signUps;

    @Inject
    JobReader jobs;

    /** The best first, unless {@code sort} names another order. The cursor counts the members who were looked at. */
    public Page<Member> of(Caller caller, long jobId, MemberFilter filter, @Nullable String sort, Paging paging) {
        caller.require(Right.PLAN, jobs.unitOf(caller, jobId));
        Workloads.requireTurn();
        JobDetails job = jobs.get(jobId);
        List<Long> all = members.workforce(caller, job.organizationId(), filter, sort);
        var found = new ArrayList<Long>();
        Set<Long> inLine = inLine(job);
        // A page needs only the first few.
        for (List<Long> some : Lists.partition(
                all.subList((int) Math.min(paging.afterId(), all.size()), all.size()),
                Math.min(AT_ONCE, 2 * paging.fetchSize()))) {
            if (found.size() < paging.fetchSize()) {
                found.addAll(among(List.of(job), some, inLine, Asker.STAFF).keySet());
            }
        }
        return members.read(caller, job.organizationId(), paging.byId(found, id -> all.indexOf(id) + 1));
    }

    /** For each member who could answer, the jobs that they could take, in the jobs' order. The best members come first. */
    Map<Long, List<JobDetails>> forAll(
            Caller caller, long organizationId, List<JobDetails> wanting, MemberFilter filter, Set<Long> inLine) {
        var found = new LinkedHashMap<Long, List<JobDetails>>();
        if (!wanting.isEmpty()) {
            Lists.partition(members.workforce(caller, organizationId, filter, null), AT_ONCE)
                    .forEach(some -> found.putAll(among(wanting, some, inLine, Asker.WORKER)));
        }
        return found;
    }

    /** For each of the accounts that could sign up for some of the organization's jobs, those jobs. Checks no rights. */
    public Map<Long, List<JobDetails>> openTo(long organizationId, List<JobDetails> wanting, List<Long> accountIds) {
        // The rules take for granted that a stranger never sees a members-only job.
        Set<Long> insiders = audience.among(organizationId, 0, accountIds);
        return Maps.transformEntries(
                among(wanting, accountIds, Set.of(), Asker.WORKER),
                (account, open) -> requireNonNull(open).stream()
                        .filter(job -> !job.membersOnly() || insiders.contains(account))
                        .toList());
    }

    /** The ids of the sign-ups. */
    Set<Long> inLine(JobDetails job) {
        return signUps.inStates(job.id(), List.of(SignUpStatus.WAITLISTED)).stream()
                .map(SignUpDetails::id)
                .collect(Collectors.toSet());
    }

    private Map<Long, List<JobDetails>> among(
            List<JobDetails> wanting, List<Long> memberIds, Set<Long> inLine, Asker asker) {
        Assessment assessment = eligibility.preview(wanting, memberIds);
        Bookings bookings = assessment.facts().get(Bookings.class);
        return Maps.filterValues(
                Maps.toMap(
                        memberIds,
                        member -> wanting.stream()
                                .filter(job -> bookings.signUpFor(job.id(), member)
                                                .map(inLine::contains)
                                                .orElse(true)
                                        && assessment
                                                .objectionToPlace(job, member, asker == Asker.WORKER ? member : null)
                                                .isEmpty())
                                .toList()),
                open -> !open.isEmpty());
    }
}
