package io.muster.staffing.allocation.handover;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Remit;
import io.muster.platform.Right;
import io.muster.platform.Unit;
import io.muster.platform.db.ReadModel;
import io.muster.platform.privacy.DataExport;
import io.muster.staffing.job.JobReader;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Reads hand-overs, for those who may see them. */
@ApplicationScoped
@ReadModel({"job", "sign_up"})
public class HandOverReader {
    private static final Duration RECENT = Duration.ofDays(31);

    /** The taken hand-overs of the places that some workers had on jobs which are not over: as the giver, or as the other side of a swap. */
    private static final String GIVEN = """
            SELECT /*+ JOIN_ORDER(s, h) INDEX(s sign_up_times) INDEX(h hand_overs_of_sign_up) */ h.id FROM sign_up s JOIN hand_over h ON h.sign_up_id = s.id
            WHERE s.worker_id IN (?) AND s.job_ends_at > ? AND h.status = 'TAKEN'
            UNION SELECT /*+ JOIN_ORDER(s, h) INDEX(s sign_up_times) INDEX(h hand_overs_for_sign_up) */ h.id FROM sign_up s JOIN hand_over h ON h.for_sign_up_id = s.id
            WHERE s.worker_id IN (?) AND s.job_ends_at > ? AND h.status = 'TAKEN'""";

    private static final String TO_APPROVE = """
            SELECT id FROM (SELECT /*+ JOIN_ORDER(j, p) INDEX(j job_ends_of_organization) INDEX(p sign_up_by_status) */
                    COALESCE((SELECT MAX(h.id) FROM hand_over h WHERE h.taken_id = p.id), (SELECT MAX(h.id) FROM hand_over h WHERE h.gained_id = p.id)) AS id
                FROM job j JOIN sign_up p ON p.job_id = j.id AND p.status = 'PENDING' WHERE j.organization_id = ? AND j.ends_at > ? AND %s) pending
            WHERE id < ? AND (SELECT h.status FROM hand_over h WHERE h.id = pending.id) = 'TAKEN' GROUP BY id ORDER BY id DESC LIMIT ?""";

    @Inject
    Clock clock;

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
            Unit unit = jobs.unitOf(caller, handOver.jobId());
            if (handOver.toWorkerId() != null
                    && !handOver.involves(caller.accountId())
                    && !caller.may(Right.READ, unit)) {
                throw Refusal.of(RefusalCode.HAND_OVER_FOR_OTHER);
            }
        }
        return handOver;
    }

    /** The job's open ones that the caller sees, oldest first. */
    public Page<HandOverDetails> on(Caller caller, long jobId, Paging paging) {
        boolean all = caller.may(Right.READ, jobs.unitOf(caller, jobId));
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

    /** The same for many accounts, with one statement, on jobs that they are known to see. It gives each account's by job. */
    public LongFunction<Map<Long, List<HandOverDetails>>> on(Collection<Long> jobIds, Set<Long> accountIds) {
        List<HandOverDetails> all = handOvers.select(
                "h.status = 'OPEN' AND h.job_id IN (?) AND (h.to_worker_id IS NULL OR h.worker_id IN (?) OR h.to_worker_id IN (?)) ORDER BY h.id",
                jobIds,
                accountIds,
                accountIds);
        return accountId -> all.stream()
                .filter(one -> one.toWorkerId() == null || one.toWorkerId() == accountId || one.workerId() == accountId)
                .collect(Collectors.groupingBy(HandOverDetails::jobId));
    }

    /** Those that the account has made or was asked to take, newest first. */
    public Page<HandOverDetails> of(Caller caller, long accountId, Paging paging) {
        caller.requireSelfOrAdministrator(accountId);
        return paging.byId(
                handOvers.among(
                        "SELECT id FROM hand_over WHERE worker_id = ? AND id < ? UNION SELECT id FROM hand_over WHERE to_worker_id = ? AND id < ? ORDER BY 1 DESC LIMIT ?",
                        accountId,
                        paging.beforeId(),
                        accountId,
                        paging.beforeId(),
                        paging.fetchSize()),
                HandOverDetails::id);
    }

    /** The open ones that wait for the answer of these accounts, oldest first. Checks no rights. */
    public ListMultimap<Long, HandOverDetails> asking(Set<Long> accountIds) {
        return byAccount(
                handOvers.select(
                        "h.status = 'OPEN' AND (h.to_worker_id IN (?) OR o.worker_id IN (?)) ORDER BY h.id",
                        accountIds,
                        accountIds),
                HandOverDetails::toWorkerId,
                HandOverDetails::keptForWorkerId);
    }

    /** Those whose refusal would give one of these accounts a place back, newest first. Checks no rights. */
    public ListMultimap<Long, HandOverDetails> undecided(Set<Long> accountIds) {
        Instant now = clock.instant();
        return byAccount(
                handOvers.among(GIVEN, accountIds, now, accountIds, now).stream()
                        .filter(HandOverDetails::awaitsApproval)
                        .toList(),
                HandOverDetails::workerId,
                swap -> swap.forSignUpId() == null ? null : swap.toWorkerId());
    }

    /** Newest first. One is no longer to approve once its pending place has been over for a month. */
    public Page<HandOverDetails> within(Caller caller, long organizationId, boolean onlyToApprove, Paging paging) {
        Remit remit = caller.remit(Right.PLAN, organizationId);
        long id = organizations.get(organizationId).id();
        Page<HandOverDetails> all = paging.byId(
                onlyToApprove
                        ? handOvers.among(
                                TO_APPROVE.formatted(remit.covering("j.team_id")),
                                id,
                                clock.instant().minus(RECENT),
                                paging.beforeId(),
                                paging.fetchSize())
                        : handOvers.among(
                                "SELECT id FROM hand_over WHERE organization_id = ? AND id < ? AND "
                                        + remit.covering("(SELECT j.team_id FROM job j WHERE j.id = hand_over.job_id)")
                                        + " ORDER BY id DESC LIMIT ?",
                                id,
                                paging.beforeId(),
                                paging.fetchSize()),
                HandOverDetails::id);
        // A swap may lead into another team.
        return remit.isWhole()
                ? all
                : new Page<>(
                        all.items().stream()
                                .filter(one -> one.jobIds().stream()
                                        .allMatch(job ->
                                                remit.covers(jobs.unitOf(job).teamId())))
                                .toList(),
                        all.next());
    }

    private static ListMultimap<Long, HandOverDetails> byAccount(
            List<HandOverDetails> found,
            Function<HandOverDetails, @Nullable Long> one,
            Function<HandOverDetails, @Nullable Long> other) {
        ListMultimap<Long, HandOverDetails> all = ArrayListMultimap.create();
        found.forEach(handOver -> Stream.concat(
                        Stream.ofNullable(one.apply(handOver)), Stream.ofNullable(other.apply(handOver)))
                .distinct()
                .forEach(accountId -> all.put(accountId, handOver)));
        return all;
    }

    @Schema
    public record HandOversPart(List<HandOverDetails> handOvers) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(new HandOversPart(Paging.all(page -> of(export.caller(), export.accountId(), page))
                .toList()));
    }
}
