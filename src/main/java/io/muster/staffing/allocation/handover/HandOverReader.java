package io.muster.staffing.allocation.handover;

import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.privacy.DataExport;
import io.muster.staffing.job.JobReader;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** Reads hand-overs, for those who may see them. */
@ApplicationScoped
public class HandOverReader {
    @Inject
    HandOverStore handOvers;

    @Inject
    JobReader jobs;

    @Inject
    Organizations organizations;

    /** One that is open to everybody is seen by all who see its job. Any other only by its people and the coordinators. */
    public HandOverDetails get(Caller caller, long id) {
        HandOverDetails handOver = handOvers.get(id);
        if (handOver.workerId() != caller.accountId()) {
            long organizationId = jobs.organizationOf(caller, handOver.jobId());
            if (handOver.toWorkerId() != null
                    && !handOver.involves(caller.accountId())
                    && !caller.coordinates(organizationId)) {
                throw Refusal.of(RefusalCode.HAND_OVER_FOR_OTHER);
            }
        }
        return handOver;
    }

    /** The job's open ones that the caller sees, oldest first. */
    public Page<HandOverDetails> on(Caller caller, long jobId, Paging paging) {
        boolean all = caller.coordinates(jobs.organizationOf(caller, jobId));
        return paging.byId(
                handOvers.select(
                        "h.status = 'OPEN' AND h.job_id = ? AND h.id > ? AND (? OR h.to_worker_id IS NULL OR ? IN (h.worker_id, h.to_worker_id)) ORDER BY h.id LIMIT ?",
                        jobId,
                        paging.afterId(),
                        all,
                        caller.accountId(),
                        paging.fetchSize()),
                HandOverDetails::id);
    }

    /** The same for jobs that the caller is known to see. */
    public Map<Long, List<HandOverDetails>> on(Caller caller, Collection<Long> jobIds) {
        return handOvers
                .select(
                        "h.status = 'OPEN' AND h.job_id IN (?) AND (h.to_worker_id IS NULL OR ? IN (h.worker_id, h.to_worker_id)) ORDER BY h.id LIMIT ?",
                        jobIds,
                        caller.accountId(),
                        Paging.MAX_LIMIT)
                .stream()
                .collect(Collectors.groupingBy(HandOverDetails::jobId));
    }

    /** The same for one job and many accounts, with one statement. */
    public LongFunction<List<HandOverDetails>> on(long jobId, Set<Long> accountIds) {
        List<HandOverDetails> all = handOvers.select(
                "h.status = 'OPEN' AND h.job_id = ? AND (h.to_worker_id IS NULL OR h.worker_id IN (?) OR h.to_worker_id IN (?)) ORDER BY h.id LIMIT ?",
                jobId,
                accountIds,
                accountIds,
                Paging.MAX_LIMIT);
        return accountId -> all.stream()
                .filter(one -> one.toWorkerId() == null || one.toWorkerId() == accountId || one.workerId() == accountId)
                .toList();
    }

    /** Those that the account has made or was asked to take, newest first. */
    public Page<HandOverDetails> of(Caller caller, long accountId, Paging paging) {
        caller.requireSelfOrAdministrator(accountId);
        return paging.byId(
                handOvers.select(
                        "(h.worker_id = ? OR h.to_worker_id = ?) AND h.id < ? ORDER BY h.id DESC LIMIT ?",
                        accountId,
                        accountId,
                        paging.beforeId(),
                        paging.fetchSize()),
                HandOverDetails::id);
    }

    /** The open ones that wait for the caller's answer. */
    public List<HandOverDetails> asking(Caller caller) {
        return handOvers.select(
                "h.status = 'OPEN' AND (h.to_worker_id = ? OR o.worker_id = ?) ORDER BY h.id LIMIT 20",
                caller.accountId(),
                caller.accountId());
    }

    /** Those whose refusal would give the caller a place back. */
    public List<HandOverDetails> undecided(Caller caller) {
        return handOvers.select(
                "(h.worker_id = ? OR (h.to_worker_id = ? AND h.for_sign_up_id IS NOT NULL)) AND "
                        + HandOverStore.AWAITS_APPROVAL + " ORDER BY h.id DESC LIMIT 3",
                caller.accountId(),
                caller.accountId());
    }

    /** Newest first. */
    public Page<HandOverDetails> within(Caller caller, long organizationId, boolean onlyToApprove, Paging paging) {
        caller.requireCoordinatorOf(organizationId);
        return paging.byId(
                handOvers.select(
                        "j.organization_id = ? AND h.id < ? AND "
                                + (onlyToApprove ? HandOverStore.AWAITS_APPROVAL : "TRUE")
                                + " ORDER BY h.id DESC LIMIT ?",
                        organizations.get(organizationId).id(),
                        paging.beforeId(),
                        paging.fetchSize()),
                HandOverDetails::id);
    }

    @Schema
    public record HandOversPart(List<HandOverDetails> handOvers) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(new HandOversPart(Paging.all(page -> of(export.caller(), export.accountId(), page))
                .toList()));
    }
}
