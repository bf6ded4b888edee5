package io.muster.money.billing;

import io.muster.money.payrun.Coverage;
import io.muster.money.payrun.PayBook;
import io.muster.money.payrun.PayRunSummary;
import io.muster.money.payrun.PayeeNames;
import io.muster.people.client.Client;
import io.muster.people.client.Clients;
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
import io.muster.staffing.job.JobReader;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Issues bills, and closes them. Each step is one transaction under the organization's book lock. A change to a shift that it misses is a difference in the next bill. */
@ApplicationScoped
public class Bills {
    /**
     * The client's shifts that start on these days, both included.
     *
     * @param expectedTotal that of a preview; with any other, nothing is issued
     */
    public record BillRequest(
            @NotNull Long clientId,
            @NotNull LocalDate from,
            @NotNull LocalDate to,
            @NotBlank String currency,
            @Schema(implementation = String.class) @Nullable BigDecimal expectedTotal) {
        public BillRequest {
            currency = Texts.tidy(currency).toUpperCase(Locale.ROOT);
        }
    }

    /** What a client's open bills add up to, in one currency. */
    public record Receivable(
            long clientId,
            String client,
            String currency,
            int bills,
            LocalDate oldest,
            @Schema(implementation = String.class) BigDecimal total) {}

    private record Draft(
            Bill bill,
            List<BillPlan.Line> lines,
            List<BillPlan.Omitted> leftOut,
            @Nullable LocalDate unbilledSince) {}

    @Inject
    BillableShifts shifts;

    @Inject
    BillStore store;

    @Inject
    Clients clients;

    @Inject
    PayBook book;

    @Inject
    PayeeNames names;

    @Inject
    JobReader jobs;

    @Inject
    Workloads workloads;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Clock clock;

    /** The bill as it would be. With nothing to bill it has no lines. */
    public Bill.BillDetails preview(Caller caller, long organizationId, BillRequest request) {
        check(caller, organizationId, request);
        return workloads.run(Workload.PAY_RUNS, () -> {
            Draft draft = draft(caller, organizationId, request);
            return details(draft.bill(), draft.lines(), draft.leftOut(), draft.unbilledSince());
        });
    }

    public Bill.BillDetails issue(Caller caller, long organizationId, BillRequest request) {
        check(caller, organizationId, request);
        return workloads.run(
                Workload.PAY_RUNS,
                () -> transactions.change(caller, () -> {
                    book.lock(organizationId);
                    Draft draft = draft(caller, organizationId, request);
                    if (draft.lines().isEmpty()) {
                        throw Refusal.of(RefusalCode.NOTHING_TO_BILL);
                    } else if (request.expectedTotal() != null
                            && request.expectedTotal().compareTo(draft.bill().total()) != 0) {
                        throw Refusal.of(
                                RefusalCode.TOTAL_CHANGED, draft.bill().total().toPlainString());
                    }
                    return details(
                            store.insert(draft.bill(), draft.lines(), draft.leftOut()),
                            draft.lines(),
                            draft.leftOut(),
                            null);
                }));
    }

    /** Without its lines. */
    public Bill head(Caller caller, long id) {
        Bill bill = store.get(id);
        caller.require(Right.MONEY, bill.organizationId());
        return bill;
    }

    public Bill.BillDetails get(Caller caller, long id) {
        Bill bill = head(caller, id);
        return workloads.run(Workload.EXPORTS, () -> details(bill, store.lines(id), store.leftOut(id), null));
    }

    /** For the holder of a client's link. */
    public Bill.BillDetails get(Client client, long id) {
        Bill bill = store.select("id = ? AND client_id = ?", id, client.id()).stream()
                .findAny()
                .orElseThrow(() -> Refusal.notFound("bill", id));
        return workloads.run(Workload.EXPORTS, () -> details(bill, store.lines(id), List.of(), null));
    }

    /** Newest first. */
    public Page<Bill> list(Caller caller, long organizationId, @Nullable Long clientId, Paging paging) {
        caller.require(Right.MONEY, organizationId);
        return paging.byId(
                store.select(
                        "organization_id = ?" + (clientId == null ? "" : " AND client_id = " + clientId)
                                + " AND id < ? ORDER BY id DESC LIMIT ?",
                        organizationId,
                        paging.beforeId(),
                        paging.fetchSize()),
                Bill::id);
    }

    /** The open ones and then the latest, a hundred in all, for the holder of a client's link. */
    public List<Bill> of(Client client) {
        return store.select(
                "client_id = ? ORDER BY CASE WHEN status = 'OPEN' THEN 0 ELSE 1 END, id DESC LIMIT 100", client.id());
    }

    /** Who owes what, the oldest debt first. */
    public List<Receivable> receivables(Caller caller, long organizationId) {
        caller.require(Right.MONEY, organizationId);
        return store.select("organization_id = ? AND status = 'OPEN' ORDER BY id", organizationId).stream()
                .collect(Collectors.groupingBy(
                        bill -> bill.clientId() + bill.currency(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(open -> new Receivable(
                        open.get(0).clientId(),
                        open.get(open.size() - 1).client(),
                        open.get(0).currency(),
                        open.size(),
                        open.get(0).issuedOn(),
                        open.stream().map(Bill::total).reduce(BigDecimal.ZERO, BigDecimal::add)))
                .toList();
    }

    /** An open bill becomes paid, or void, which opens its lines again. A paid one can become open, after a slip. Safe to repeat. */
    public Bill mark(Caller caller, long id, PayRunSummary.RunStatus target) {
        long organizationId = head(caller, id).organizationId();
        return workloads.run(
                Workload.PAY_RUNS,
                () -> transactions.change(caller, () -> {
                    book.lock(organizationId);
                    store.mark(id, target, caller.accountId(), clock.instant());
                    return store.get(id);
                }));
    }

    private void check(Caller caller, long organizationId, BillRequest request) {
        caller.require(Right.MONEY, organizationId);
        inputs.check(request);
        Days.checkPeriod(request.from(), request.to());
        Money.requireCurrency(request.currency());
    }

    private Draft draft(Caller caller, long organizationId, BillRequest request) {
        Client client = clients.require(organizationId, request.clientId());
        String currency = request.currency();
        var coverage = new Coverage(
                new Coverage.Period(request.from(), request.to()), store.livePeriods(client.id(), currency));
        List<BillableShifts.OpenDay> days = shifts.openDays(client.id(), coverage.lastDay());
        var ids = new TreeSet<>(shifts.changed(client.id(), currency));
        ids.addAll(shifts.inNoBill(
                client.id(),
                days.stream()
                        .map(BillableShifts.OpenDay::startDate)
                        .filter(day -> coverage.of(day) == Coverage.Timing.DUE)
                        .toList()));
        var plan = new BillPlan(client.id(), currency, coverage, clock.instant());
        shifts.forEach(organizationId, ids, plan::add);
        BigDecimal percent = Objects.requireNonNullElse(client.draft().taxPercent(), BigDecimal.ZERO);
        BigDecimal net = plan.net();
        BigDecimal tax =
                net.multiply(percent).movePointLeft(2).setScale(Money.decimals(currency), RoundingMode.HALF_UP);
        LocalDate today =
                LocalDate.ofInstant(clock.instant(), jobs.zoneOf(organizationId).orElse(ZoneOffset.UTC));
        return new Draft(
                new Bill(
                        0,
                        organizationId,
                        0,
                        client.id(),
                        client.name(),
                        client.draft().address(),
                        PayRunSummary.RunStatus.OPEN,
                        currency,
                        request.from(),
                        request.to(),
                        net,
                        percent,
                        tax,
                        net.add(tax),
                        today,
                        caller.accountId(),
                        null,
                        null),
                plan.lines(),
                plan.leftOut(),
                days.stream()
                        .filter(day -> day.finished()
                                && day.startDate()
                                        .isAfter(Objects.requireNonNullElse(
                                                client.draft().billedElsewhereUntil(), LocalDate.EPOCH))
                                && coverage.of(day.startDate()) == Coverage.Timing.EARLIER)
                        .map(BillableShifts.OpenDay::startDate)
                        .findFirst()
                        .orElse(null));
    }

    private Bill.BillDetails details(
            Bill bill, List<BillPlan.Line> lines, List<BillPlan.Omitted> leftOut, @Nullable LocalDate unbilledSince) {
        Map<Long, String> called = names.current(Stream.concat(
                        lines.stream().map(BillPlan.Line::workerId),
                        leftOut.stream().map(BillPlan.Omitted::workerId))
                .collect(Collectors.toSet()));
        return new Bill.BillDetails(
                bill,
                lines.stream()
                        .map(line -> line.shown(called.getOrDefault(line.workerId(), ""), bill.currency()))
                        .toList(),
                leftOut.stream()
                        .map(one -> new Bill.Unbilled(
                                one.reason(),
                                one.signUpId(),
                                called.getOrDefault(one.workerId(), ""),
                                one.jobId(),
                                one.job(),
                                one.day()))
                        .toList(),
                unbilledSince);
    }
}
