package io.muster.money.billing;

import io.muster.money.payrun.PayRunSummary;
import io.muster.people.client.Client;
import io.muster.people.client.Clients;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.sheet.Sheet;
import io.muster.platform.text.Hours;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import io.muster.staffing.signup.Pay;
import io.muster.staffing.signup.Pay.PayItem;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A bill's lines, and what a period's jobs are worth, as tables. */
@ApplicationScoped
public class BillSheets {
    private static final List<@Nullable Object> LINES = List.of(
            "Date",
            "Job",
            "Name",
            "Minutes",
            "Billing rate",
            "Billing shift rate",
            "Pieces",
            "Billing piece rate",
            "Premiums",
            "Premium amount",
            "Billed before",
            "Amount",
            "Currency");
    private static final List<String> JOBS = List.of(
            "Client",
            "Job id",
            "Job",
            "Location",
            "Date",
            "Heads",
            "Hours",
            "Billing rate",
            "Currency",
            "Amount",
            "Not final",
            "Pay",
            "Margin",
            "Billing shift rate",
            "Billing piece rate",
            "Pieces",
            "Premium amount");

    /** The columns that are the organization's own business. */
    private static final Set<String> INTERNAL = Set.of("Pay", "Margin");

    @Inject
    BillableShifts shifts;

    @Inject
    Clients clients;

    @Inject
    Organizations organizations;

    @Inject
    Workloads workloads;

    @Inject
    Clock clock;

    /** Each row has all that gives its amount. */
    public static Sheet linesOf(Bill.BillDetails details) {
        Bill bill = details.bill();
        return new Sheet(
                "bill-" + bill.number() + (bill.status() == PayRunSummary.RunStatus.VOID ? "-void" : ""),
                "",
                LINES,
                rows -> details.lines().forEach(line -> {
                    List<PayItem> premiums = line.items().stream()
                            .filter(item -> item.kind() == Pay.PayItemKind.PREMIUM)
                            .toList();
                    boolean worked = !line.items().isEmpty();
                    rows.accept(Arrays.asList(
                            line.day(),
                            line.job(),
                            line.workerName(),
                            line.minutes(),
                            line.hourlyRate(),
                            worked ? line.shiftRate() : null,
                            line.pieces(),
                            line.pieceRate(),
                            premiums.stream()
                                    .map(item ->
                                            item.label() + ": " + item.minutes() + " min × " + item.percent() + "%")
                                    .collect(Collectors.joining("; ")),
                            PayItem.sumOf(premiums),
                            line.billedBefore(),
                            line.amount(),
                            bill.currency()));
                }));
    }

    /** The jobs with a client or a price that somebody may have worked on, and a total for each currency. Without {@code margin} it can be sent to the client. */
    public Sheet jobs(
            Caller caller,
            long organizationId,
            @Nullable LocalDate from,
            @Nullable LocalDate to,
            @Nullable String client,
            boolean margin) {
        caller.require(Right.MONEY, organizationId);
        organizations.get(organizationId);
        String period = Sheet.periodOf(from, to);
        String wanted = Search.nameKey(Objects.requireNonNullElse(client, ""));
        UnaryOperator<List<@Nullable Object>> shown = cells -> IntStream.range(0, JOBS.size())
                .filter(column -> margin || !INTERNAL.contains(JOBS.get(column)))
                .<@Nullable Object>mapToObj(cells::get)
                .toList();
        return workloads.run(
                Workload.EXPORTS,
                () -> new Sheet(
                        "billing-" + organizationId,
                        period,
                        shown.apply(new ArrayList<@Nullable Object>(JOBS)),
                        rows -> {
                            Map<Long, Client> known = clients.of(organizationId);
                            Function<BilledJob, Optional<Client>> clientOf =
                                    job -> Optional.ofNullable(job.clientId()).map(known::get);
                            List<BilledJob> jobs = shifts
                                    .jobs(
                                            organizationId,
                                            Objects.requireNonNullElse(from, LocalDate.EPOCH),
                                            Objects.requireNonNullElse(to, LocalDate.of(9999, 12, 31)))
                                    .stream()
                                    .filter(job -> client == null
                                            ? job.clientId() != null || job.priced()
                                            : clientOf.apply(job)
                                                    .filter(own -> Search.nameKey(own.name())
                                                            .equals(wanted))
                                                    .isPresent())
                                    .toList();
                            var sums = new HashMap<Long, Map<String, Tally>>();
                            var totals = new TreeMap<String, Tally>();
                            Instant now = clock.instant();
                            shifts.forEachOn(organizationId, jobs, shift -> {
                                if (shift.finished() || shift.stillToFinish(now)) {
                                    String currency = shift.prices()
                                            .map(Prices::currency)
                                            .orElse(Texts.tidy(shift.job().currency()));
                                    sums.computeIfAbsent(shift.job().id(), id -> new TreeMap<>())
                                            .computeIfAbsent(currency, code -> new Tally())
                                            .add(shift, now);
                                    totals.computeIfAbsent(currency, code -> new Tally())
                                            .add(shift, now);
                                }
                            });
                            for (BilledJob job : jobs) {
                                Optional<Client> own = clientOf.apply(job);
                                sums.getOrDefault(job.id(), Map.of())
                                        .forEach((currency, tally) -> rows.accept(shown.apply(row(
                                                Arrays.asList(
                                                        own.map(Client::name).orElse(null),
                                                        job.id(),
                                                        job.title(),
                                                        job.location(),
                                                        job.startDate()),
                                                tally.onlyPrices(),
                                                currency,
                                                tally))));
                            }
                            totals.forEach((currency, tally) -> rows.accept(shown.apply(row(
                                    Arrays.asList(new Sheet.Word("Total"), null, null, null, null),
                                    Optional.empty(),
                                    currency,
                                    tally))));
                        }));
    }

    private static List<@Nullable Object> row(
            List<@Nullable Object> start, Optional<Prices> prices, String currency, Tally tally) {
        Optional<Tally.Earnings> money = tally.in(currency);
        var cells = new ArrayList<@Nullable Object>(start);
        Collections.addAll(
                cells,
                tally.heads(),
                new BigDecimal(Hours.of(tally.minutes())),
                prices.map(Prices::hourly).orElse(null),
                Texts.tidyOrNull(currency),
                money.map(Tally.Earnings::billing).orElse(null),
                tally.notFinal(),
                money.map(Tally.Earnings::pay).orElse(null),
                money.map(Tally.Earnings::margin).orElse(null),
                prices.map(Prices::shift).orElse(null),
                prices.map(Prices::piece).orElse(null),
                tally.pieces(),
                tally.premiums());
        return cells;
    }
}
