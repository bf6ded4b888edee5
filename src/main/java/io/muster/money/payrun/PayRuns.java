package io.muster.money.payrun;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import io.muster.money.payrun.PayRunStore.StoredPayout;
import io.muster.people.access.AccessAction;
import io.muster.people.access.AccessLog;
import io.muster.people.organization.Organizations;
import io.muster.people.team.Teams;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.text.Days;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Money;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Makes pay runs, and closes them. Each step is one transaction under the organization's book lock, so it happens whole or not at all. */
@ApplicationScoped
public class PayRuns {

    /**
     * The shifts that start on these days, both included.
     *
     * @param expectedTotal that of a preview; with any other, nothing is made
     * @param paidElsewhere records the period's shifts as paid without Muster
     * @param teamId only the shifts of this team's jobs, and the adjustments of those who worked them
     * @param workerIds only these workers
     */
    public record RunRequest(
            @NotNull LocalDate from,
            @NotNull LocalDate to,
            @NotBlank String currency,
            @Schema(implementation = String.class) @Nullable BigDecimal expectedTotal,
            @Nullable Boolean paidElsewhere,
            @Nullable Long teamId,
            @Size(max = 1000) @Nullable List<Long> workerIds) {

        /** For everybody. */
        public RunRequest(
                LocalDate from,
                LocalDate to,
                String currency,
                @Nullable BigDecimal expectedTotal,
                @Nullable Boolean paidElsewhere) {
            this(from, to, currency, expectedTotal, paidElsewhere, null, null);
        }

        public RunRequest {
            currency = Texts.tidy(currency).toUpperCase(Locale.ROOT);
            workerIds = workerIds == null
                    ? List.of()
                    : workerIds.stream()
                            .distinct()
                            .sorted(Comparator.nullsFirst(Comparator.naturalOrder()))
                            .toList();
        }

        /** Empty for everybody. */
        List<Long> workers() {
            return requireNonNullElse(workerIds, List.of());
        }
    }

    /** The workers who did not get their money. Everybody else did. */
    public record Payment(@Nullable List<Long> unpaid) {}

    /** One row of a payout file. {@code inFile} says whether the SEPA file or the Alipay sheet has it too. */
    public record Transfer(
            long workerId,
            String workerName,
            BigDecimal amount,
            @Nullable PayoutDetails details,
            boolean inFile) {}

    /** Fired inside the transaction that makes, pays or voids a run. {@code amounts} is by worker, without those who were not paid. */
    public record Changed(PayRunSummary run, Map<Long, BigDecimal> amounts) {}

    /** Fired inside the transaction that opens workers' lines again, which may be {@code afterwards}: when the run was paid already. */
    public record NotPaid(PayRunSummary run, Map<Long, BigDecimal> amounts, boolean afterwards) {}

    @Inject
    AccessLog log;

    @Inject
    Teams teams;

    @Inject
    OpenPay open;

    @Inject
    PayRunStore store;

    @Inject
    PayBook book;

    @Inject
    Payees payees;

    @Inject
    Organizations organizations;

    @Inject
    Workloads workloads;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    PayeeNames names;

    @Inject
    Event<NotPaid> failures;

    @Inject
    Event<Changed> events;

    @Inject
    Clock clock;

    /** The run as it would be. With nothing to pay it has no workers. */
    public PayRunSummary.PayRunDetails preview(Caller caller, long organizationId, RunRequest request) {
        check(caller, organizationId, request);
        return workloads.run(Workload.PAY_RUNS, () -> {
            RunPlan plan = open.plan(organizationId, request);
            PayRunSummary run = PayRun.preview(organizationId, request, plan, caller.accountId(), clock.instant());
            return details(run, payoutsOf(organizationId, plan), plan.leftOut(), plan);
        });
    }

    public PayRunSummary.PayRunDetails make(Caller caller, long organizationId, RunRequest request) {
        check(caller, organizationId, request);
        var heldBack = new HashSet<Long>();
        try {
            return workloads.run(
                    Workload.PAY_RUNS,
                    () -> transactions.change(caller, () -> {
                        book.lock(organizationId);
                        RunPlan plan = open.plan(organizationId, request);
                        Map<Long, BigDecimal> amounts = plan.payouts();
                        if (amounts.isEmpty()) {
                            heldBack.addAll(plan.heldBack());
                        }
                        PayRun made = PayRun.make(organizationId, request, plan, caller.accountId(), clock.instant());
                        List<StoredPayout> payouts = payoutsOf(organizationId, plan);
                        PayRunSummary run = store.insert(made, plan, payouts);
                        events.fire(new Changed(run, amounts));
                        return details(run, payouts, made.leftOut(), null);
                    }));
        } catch (Refusal refusal) {
            // They have begun to pay off an advance, also if that left nothing for a run.
            if (!heldBack.isEmpty()) {
                transactions.run(() -> {
                    book.lock(organizationId);
                    open.hold(organizationId, heldBack);
                });
            }
            throw refusal;
        }
    }

    public PayRunSummary.PayRunDetails get(Caller caller, long id) {
        PayRunSummary run = head(caller, id);
        return details(run, store.payouts(id), store.leftOut(id), null);
    }

    /** Without its workers. */
    public PayRunSummary head(Caller caller, long id) {
        PayRunSummary run = store.get(id);
        caller.require(Right.MONEY, run.organizationId());
        return run;
    }

    /** Newest first. */
    public Page<PayRunSummary> list(Caller caller, long organizationId, Paging paging) {
        caller.require(Right.MONEY, organizationId);
        return store.list(organizations.get(organizationId).id(), paging);
    }

    /** Final for the run, but not for a worker: asked again, it marks further ones as not paid. Their lines are open again. Safe to repeat. */
    public PayRunSummary.PayRunDetails markPaid(Caller caller, long id, Payment payment) {
        return close(
                caller,
                id,
                PayRunSummary.RunStatus.PAID,
                new HashSet<>(requireNonNullElse(payment.unpaid(), List.of())));
    }

    public boolean needsAnotherPerson(Caller caller, PayRunSummary run) {
        return run.createdBy() == caller.accountId()
                && organizations.safeguardsOf(run.organizationId()).secondPerson();
    }

    /** Opens the lines of an open run again. Safe to repeat. */
    public PayRunSummary.PayRunDetails markVoid(Caller caller, long id) {
        return close(caller, id, PayRunSummary.RunStatus.VOID, Set.of());
    }

    /** What its files have: everybody who gets more than nothing by it, with their details as they were when the run was made. */
    public List<Transfer> transfers(PayRunSummary run) {
        run.requireFiles();
        PayBook.Payer payer = book.payerOf(run.organizationId()).orElse(null);
        return store.payouts(run.id()).stream()
                .filter(payout -> payout.amount().signum() > 0 && payout.unpaidAt() == null)
                .map(payout -> {
                    PayoutDetails to = payees.open(run.organizationId(), payout.workerId(), payout.details());
                    return new Transfer(
                            payout.workerId(),
                            payout.workerName(),
                            Money.plain(payout.amount(), run.currency()),
                            to,
                            to != null && to.isInFile(run.currency(), payer) && !Boolean.FALSE.equals(payout.inFile()));
                })
                .toList();
    }

    /** For the SEPA file or the Alipay sheet. Its first download fixes who is in it, so that nobody counts as paid by a file that was sent without them. */
    public List<Transfer> transfersInFile(PayRunSummary run) {
        return transactions.call(() -> {
            book.lock(run.organizationId());
            List<Transfer> inFile =
                    transfers(run).stream().filter(Transfer::inFile).toList();
            if (!inFile.isEmpty() && !store.fileWasMade(run.id())) {
                store.setInFile(run.id(), Lists.transform(inFile, Transfer::workerId));
            }
            return inFile;
        });
    }

    /** The names of those whose payout details are no longer the ones that the run has. */
    public List<String> withOtherDetailsNow(PayRunSummary run) {
        List<Transfer> frozen = transfers(run);
        Map<Long, String> now = payees.sealed(
                run.organizationId(), frozen.stream().map(Transfer::workerId).toList());
        return frozen.stream()
                .filter(one -> !Objects.equals(
                        one.details(), payees.open(run.organizationId(), one.workerId(), now.get(one.workerId()))))
                .map(Transfer::workerName)
                .toList();
    }

    private void check(Caller caller, long organizationId, RunRequest request) {
        caller.require(Right.MONEY, organizationId);
        inputs.check(request);
        Days.checkPeriod(request.from(), request.to());
        Money.requireCurrency(request.currency());
        if (request.workers().stream().anyMatch(Objects::isNull)) {
            throw Refusal.invalid("workerIds", "must be a list of ids");
        }
        if (request.teamId() != null) {
            teams.check(organizationId, request.teamId());
        }
        organizations.get(organizationId);
    }

    private PayRunSummary.PayRunDetails close(
            Caller caller, long id, PayRunSummary.RunStatus target, Set<Long> unpaid) {
        long organizationId = head(caller, id).organizationId();
        return workloads.run(
                Workload.PAY_RUNS,
                () -> transactions.change(caller, () -> {
                    book.lock(organizationId);
                    PayRun closing = store.toChange(id);
                    boolean changed = closing.close(target, caller.accountId(), clock.instant());
                    PayRunSummary run = closing.summary();
                    boolean paid = changed && target == PayRunSummary.RunStatus.PAID;
                    if (paid && needsAnotherPerson(caller, run)) {
                        throw Refusal.of(RefusalCode.NEEDS_SECOND_PERSON);
                    }
                    Map<Boolean, List<StoredPayout>> byUnpaid = store.payouts(id).stream()
                            .collect(Collectors.partitioningBy(payout -> unpaid.contains(payout.workerId())));
                    List<StoredPayout> named = byUnpaid.getOrDefault(true, List.of());
                    if (named.size() != unpaid.size()) {
                        throw Refusal.invalid("unpaid", "must be ids of workers in this run");
                    } else if (changed && target == PayRunSummary.RunStatus.VOID) {
                        store.reopenLines(id);
                    }
                    Map<Long, BigDecimal> failed = amountsIn(run, named);
                    store.markUnpaid(id, List.copyOf(failed.keySet()), caller.accountId(), clock.instant());
                    if (paid) {
                        log.add(caller, organizationId, AccessAction.RUN_PAID, null, "pay-run-" + id);
                        payees.paidBy(
                                run,
                                byUnpaid.getOrDefault(false, List.of()).stream()
                                        .filter(payout -> payout.detailsChangedAt() != null
                                                && payout.amount().signum() > 0
                                                && !run.paidElsewhere())
                                        .map(StoredPayout::workerId)
                                        .toList());
                    }
                    if (changed) {
                        events.fire(new Changed(run, amountsIn(run, byUnpaid.getOrDefault(false, List.of()))));
                    }
                    if (!failed.isEmpty()) {
                        failures.fire(new NotPaid(run, failed, !changed));
                    }
                    return details(run, store.payouts(id), closing.leftOut(), null);
                }));
    }

    private List<StoredPayout> payoutsOf(long organizationId, RunPlan plan) {
        Map<Long, BigDecimal> amounts = plan.payouts();
        Map<Long, String> called = names.of(organizationId, amounts.keySet());
        Map<Long, String> sealed = payees.sealed(organizationId, amounts.keySet());
        // After the details, so that a change in between is named too early and never missed.
        Map<Long, Payees.Change> changes = payees.changes(organizationId, sealed.keySet());
        return amounts.entrySet().stream()
                .map(sum -> new StoredPayout(
                        sum.getKey(),
                        called.getOrDefault(sum.getKey(), ""),
                        sum.getValue(),
                        sealed.get(sum.getKey()),
                        null,
                        null,
                        null,
                        Optional.ofNullable(changes.get(sum.getKey()))
                                .map(Payees.Change::changedBy)
                                .orElse(null),
                        Optional.ofNullable(changes.get(sum.getKey()))
                                .map(Payees.Change::changedAt)
                                .orElse(null)))
                .toList();
    }

    /** Only a preview has a plan. */
    private PayRunSummary.PayRunDetails details(
            PayRunSummary run,
            List<StoredPayout> payouts,
            List<PayRunSummary.LeftOut> leftOut,
            @Nullable RunPlan plan) {
        PayBook.Payer payer = book.payerOf(run.organizationId()).orElse(null);
        var called = new HashMap<>(names.of(
                run.organizationId(),
                leftOut.stream().map(PayRunSummary.LeftOut::workerId).collect(Collectors.toSet())));
        payouts.forEach(payout -> called.put(payout.workerId(), payout.workerName()));
        Coverage.Period gap = plan == null ? null : plan.firstGap();
        return new PayRunSummary.PayRunDetails(
                run,
                payouts.stream().map(payout -> shown(run, payout, payer, plan)).toList(),
                leftOut.stream()
                        .map(one -> one.of(called.getOrDefault(one.workerId(), "")))
                        .toList(),
                gap == null ? null : gap.firstDay(),
                gap == null ? null : gap.lastDay());
    }

    private PayRunSummary.Payout shown(
            PayRunSummary run, StoredPayout payout, PayBook.@Nullable Payer payer, @Nullable RunPlan plan) {
        PayoutDetails to = payees.open(run.organizationId(), payout.workerId(), payout.details());
        PayRunSummary.Obstacle obstacle = to != null
                ? to.obstacle(run.currency(), payer).orElse(null)
                : payout.details() == null ? PayRunSummary.Obstacle.NO_DETAILS : PayRunSummary.Obstacle.UNREADABLE;
        return new PayRunSummary.Payout(
                payout.workerId(),
                payout.workerName(),
                Money.plain(payout.amount(), run.currency()),
                obstacle == null,
                obstacle,
                requireNonNullElse(
                        payout.inFile(),
                        to != null
                                && !run.paidElsewhere()
                                && payout.amount().signum() > 0
                                && payout.unpaidAt() == null
                                && to.isInFile(run.currency(), payer)),
                payout.unpaidBy(),
                payout.unpaidAt(),
                plan == null
                        ? null
                        : plan.linesOf(payout.workerId()).stream()
                                .map(RunPlan.PayLine::shown)
                                .toList(),
                payout.detailsChangedBy(),
                payout.detailsChangedAt());
    }

    /** Without those who were marked as not paid before. */
    private static Map<Long, BigDecimal> amountsIn(PayRunSummary run, List<StoredPayout> payouts) {
        var amounts = new LinkedHashMap<Long, BigDecimal>();
        payouts.stream()
                .filter(payout -> payout.unpaidAt() == null)
                .forEach(payout -> amounts.put(payout.workerId(), Money.plain(payout.amount(), run.currency())));
        return amounts;
    }
}
