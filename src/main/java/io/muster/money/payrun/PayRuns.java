package io.muster.money.payrun;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import io.muster.money.payrun.PayRunStore.StoredPayout;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Days;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Money;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Makes pay runs, and closes them. Each step is one transaction under the organization's book lock, so it happens whole or not at all. */
@ApplicationScoped
@ReadModel("account")
public class PayRuns {

    /**
     * The shifts that start on these days, both included.
     *
     * @param expectedTotal that of a preview; with any other, nothing is made
     * @param paidElsewhere records the period's shifts as paid without Muster
     */
    public record RunRequest(
            @NotNull LocalDate from,
            @NotNull LocalDate to,
            @NotBlank String currency,
            @Schema(implementation = String.class) @Nullable BigDecimal expectedTotal,
            @Nullable Boolean paidElsewhere) {
        public RunRequest {
            currency = Texts.tidy(currency).toUpperCase(Locale.ROOT);
        }
    }

    /** One row of a payout file. */
    public record Transfer(
            long workerId,
            String workerName,
            BigDecimal amount,
            @Nullable PayoutDetails details) {}

    /** Fired inside the transaction that makes, pays or voids a run. {@code amounts} is by worker. */
    public record Changed(PayRunSummary run, Map<Long, BigDecimal> amounts) {}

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
    Sql sql;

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
            Map<Long, BigDecimal> amounts = plan.payouts();
            return details(
                    run,
                    transfers(run, amounts, payees.sealed(organizationId, amounts.keySet())),
                    plan.leftOut(),
                    open.unsettledSince(organizationId, request));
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
                        PayRunSummary run = store.insert(made, plan, payees.sealed(organizationId, amounts.keySet()));
                        if (!run.paidElsewhere()) {
                            open.carry(organizationId, run.id(), Sets.union(plan.heldBack(), plan.waiting()));
                        }
                        events.fire(new Changed(run, amounts));
                        return details(run, stored(run), made.leftOut(), null);
                    }));
        } catch (Refusal refusal) {
            // They have begun to pay off an advance, also if that left nothing for a run.
            if (!heldBack.isEmpty()) {
                transactions.run(() -> {
                    book.lock(organizationId);
                    open.carry(organizationId, 0, heldBack);
                });
            }
            throw refusal;
        }
    }

    public PayRunSummary.PayRunDetails get(Caller caller, long id) {
        PayRunSummary run = head(caller, id);
        return details(run, stored(run), store.leftOut(id), null);
    }

    /** Without its workers. */
    public PayRunSummary head(Caller caller, long id) {
        PayRunSummary run = store.get(id);
        caller.requireCoordinatorOf(run.organizationId());
        return run;
    }

    /** Newest first. */
    public Page<PayRunSummary> list(Caller caller, long organizationId, Paging paging) {
        caller.requireCoordinatorOf(organizationId);
        return store.list(organizations.get(organizationId).id(), paging);
    }

    /** Marks an open run as paid, which is final, or voids it, which opens its lines again. Safe to repeat. */
    public PayRunSummary.PayRunDetails close(Caller caller, long id, PayRunSummary.RunStatus target) {
        long organizationId = head(caller, id).organizationId();
        return workloads.run(
                Workload.PAY_RUNS,
                () -> transactions.change(caller, () -> {
                    book.lock(organizationId);
                    PayRun closing = store.toChange(id);
                    boolean changed = closing.close(target, caller.accountId(), clock.instant());
                    PayRunSummary run = closing.summary();
                    if (changed) {
                        if (target == PayRunSummary.RunStatus.VOID) {
                            store.reopenLines(run);
                        }
                        events.fire(new Changed(run, amountsIn(run, store.payouts(id))));
                    }
                    return details(run, stored(run), closing.leftOut(), null);
                }));
    }

    /** What its files have: everybody who gets more than nothing, with their details as they were when the run was made. */
    public List<Transfer> transfers(PayRunSummary run) {
        PayRun.requireFiles(run);
        return stored(run).stream()
                .filter(transfer -> transfer.amount().signum() > 0)
                .toList();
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
        caller.requireCoordinatorOf(organizationId);
        inputs.check(request);
        Days.check("from", request.from());
        Days.check("to", request.to());
        if (request.to().isBefore(request.from())) {
            throw Refusal.invalid("to", "must not be before from");
        } else if (!Money.isCurrency(request.currency())) {
            throw Refusal.invalid("currency", "must be an ISO 4217 code, such as EUR");
        }
        organizations.get(organizationId);
    }

    private PayRunSummary.PayRunDetails details(
            PayRunSummary run,
            List<Transfer> transfers,
            List<PayRunSummary.LeftOut> leftOut,
            @Nullable LocalDate unsettledSince) {
        Map<Long, String> names =
                namesOf(leftOut.stream().map(PayRunSummary.LeftOut::workerId).collect(Collectors.toSet()));
        return new PayRunSummary.PayRunDetails(
                run,
                transfers.stream()
                        .map(one -> new PayRunSummary.Payout(
                                one.workerId(),
                                one.workerName(),
                                one.amount(),
                                one.details() != null && one.details().reaches(run.currency())))
                        .toList(),
                leftOut.stream()
                        .map(one -> one.of(names.getOrDefault(one.workerId(), "")))
                        .toList(),
                unsettledSince);
    }

    private List<Transfer> stored(PayRunSummary run) {
        List<StoredPayout> payouts = store.payouts(run.id());
        var sealed = new HashMap<Long, String>();
        for (StoredPayout payout : payouts) {
            if (payout.details() != null) {
                sealed.put(payout.workerId(), payout.details());
            }
        }
        return transfers(run, amountsIn(run, payouts), sealed);
    }

    private List<Transfer> transfers(PayRunSummary run, Map<Long, BigDecimal> amounts, Map<Long, String> sealed) {
        Map<Long, String> names = namesOf(amounts.keySet());
        return amounts.entrySet().stream()
                .map(payout -> new Transfer(
                        payout.getKey(),
                        names.getOrDefault(payout.getKey(), ""),
                        payout.getValue(),
                        payees.open(run.organizationId(), payout.getKey(), sealed.get(payout.getKey()))))
                .toList();
    }

    private static Map<Long, BigDecimal> amountsIn(PayRunSummary run, List<StoredPayout> payouts) {
        var amounts = new LinkedHashMap<Long, BigDecimal>();
        payouts.forEach(payout -> amounts.put(payout.workerId(), Money.plain(payout.amount(), run.currency())));
        return amounts;
    }

    /** From the table, not the cache, which a large run would fill with what nobody reads again. */
    private Map<Long, String> namesOf(Set<Long> workerIds) {
        record Worker(long id, String name) {}
        return Lists.partition(List.copyOf(workerIds), 1000).stream()
                .flatMap(some -> sql.list(Worker.class, "SELECT id, name FROM account WHERE id IN (?)", some).stream())
                .collect(Collectors.toMap(Worker::id, Worker::name));
    }
}
