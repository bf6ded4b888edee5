package io.muster.money.report;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.collect.Comparators;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import com.google.common.math.LongMath;
import io.muster.money.billing.BillableShifts;
import io.muster.money.billing.BilledJob;
import io.muster.money.billing.Tally;
import io.muster.money.payrun.LineKind;
import io.muster.money.payrun.PayeeNames;
import io.muster.people.client.Client;
import io.muster.people.client.Clients;
import io.muster.people.organization.Organizations;
import io.muster.people.team.Teams;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.sheet.Sheet;
import io.muster.platform.text.Days;
import io.muster.platform.text.Hours;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.SignUpStatus;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fill rate, no-shows, hours, pay, billing and margin of the jobs that start in a period. */
@ApplicationScoped
@ReadModel("adjustment")
public class Reports {
    private static final int MOST_YEARS = 3;
    private static final List<@Nullable Object> HEADER = List.of(
            "Name",
            "Id",
            "Needed",
            "Filled",
            "Fill rate",
            "No-shows",
            "Shifts",
            "Hours",
            "Unfinished",
            "Unpriced",
            "Currency",
            "Pay",
            "Billing",
            "Margin");

    /** What a row stands for. */
    public enum Grouping {
        @JsonProperty("month")
        MONTH,
        @JsonProperty("client")
        CLIENT,
        @JsonProperty("team")
        TEAM,
        @JsonProperty("worker")
        WORKER
    }

    /**
     * One row.
     *
     * @param key a month such as 2031-03, or an id; empty for no client or no team, which is also where adjustments then count
     * @param filled places that somebody holds or has worked, up to those that each job needs
     * @param fillRate in percent; null where nobody was needed, and by worker
     * @param shifts the finished ones, whose paid time {@code minutes} is
     * @param unfinished shifts that are over and not finished, which are in no sum, or whose pay needs a review
     * @param unpriced finished shifts that are not in the margin, because they lack a price, or pay in its currency
     */
    public record ReportRow(
            String key,
            String name,
            long needed,
            long filled,
            @Nullable Integer fillRate,
            long noShows,
            long shifts,
            long minutes,
            long unfinished,
            long unpriced,
            List<Tally.Earnings> money) {}

    /** Months are in order of time, and other rows in order of name. */
    public record Report(LocalDate from, LocalDate to, Grouping by, List<ReportRow> items, ReportRow total) {}

    private static final class Sums {
        final Tally tally = new Tally();
        long needed;
        long filled;
        long noShows;

        ReportRow row(String key, String name) {
            return new ReportRow(
                    key,
                    name,
                    needed,
                    filled,
                    needed == 0 ? null : (int) LongMath.divide(100 * filled, needed, RoundingMode.DOWN),
                    noShows,
                    tally.heads(),
                    tally.minutes(),
                    tally.unfinished(),
                    tally.unpriced(),
                    tally.earnings());
        }
    }

    @Inject
    BillableShifts shifts;

    @Inject
    Clients clients;

    @Inject
    Teams teams;

    @Inject
    PayeeNames names;

    @Inject
    JobReader jobReader;

    @Inject
    Organizations organizations;

    @Inject
    Workloads workloads;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    public static Grouping groupingOf(@Nullable String by) {
        return by == null
                ? Grouping.MONTH
                : Stream.of(Grouping.values())
                        .filter(one -> Texts.slug(one).equals(by))
                        .findAny()
                        .orElseThrow(() -> Refusal.invalid("by", "must be month, client, team or worker"));
    }

    public static void check(LocalDate from, LocalDate to) {
        Days.checkPeriod(from, to);
        if (!to.isBefore(from.plusYears(MOST_YEARS))) {
            throw Refusal.of(RefusalCode.PERIOD_TOO_LONG, MOST_YEARS);
        }
    }

    public Report of(
            Caller caller, long organizationId, @Nullable LocalDate from, @Nullable LocalDate to, Grouping by) {
        caller.require(Right.MONEY, organizationId);
        organizations.get(organizationId);
        if (from == null || to == null) {
            throw Refusal.invalid(from == null ? "from" : "to", "must be given");
        }
        check(from, to);
        return workloads.run(Workload.REPORTS, () -> read(organizationId, from, to, by));
    }

    /** A row for each currency. Its counts stand in the first. */
    public static Sheet sheetOf(Report report) {
        return new Sheet(
                "report-by-" + Texts.slug(report.by()), Sheet.periodOf(report.from(), report.to()), HEADER, rows -> {
                    report.items().forEach(row -> write(row.name(), row, rows));
                    write(new Sheet.Word("Total"), report.total(), rows);
                });
    }

    private static void write(Object name, ReportRow row, Consumer<List<@Nullable Object>> rows) {
        for (int i = 0; i < Math.max(1, row.money().size()); i++) {
            var cells = new ArrayList<@Nullable Object>(List.of(name, row.key()));
            cells.addAll(
                    i > 0
                            ? Collections.nCopies(8, null)
                            : Arrays.<@Nullable Object>asList(
                                    row.needed(),
                                    row.filled(),
                                    row.fillRate(),
                                    row.noShows(),
                                    row.shifts(),
                                    new BigDecimal(Hours.of(row.minutes())),
                                    row.unfinished(),
                                    row.unpriced()));
            if (i < row.money().size()) {
                Tally.Earnings money = row.money().get(i);
                Collections.addAll(cells, money.currency(), money.pay(), money.billing(), money.margin());
            }
            rows.accept(cells);
        }
    }

    private Report read(long organizationId, LocalDate from, LocalDate to, Grouping by) {
        var total = new Sums();
        var rows = new HashMap<String, Sums>();
        Function<String, List<Sums>> both = key -> List.of(total, rows.computeIfAbsent(key, any -> new Sums()));
        List<BilledJob> jobs = shifts.jobs(organizationId, from, to);
        Multiset<Long> held = HashMultiset.create();
        Instant now = clock.instant();
        shifts.forEachOn(organizationId, jobs, shift -> {
            SignUpStatus status = shift.work().status();
            if (status.occupiesPlace()) {
                held.add(shift.job().id());
            }
            for (Sums sums : both.apply(
                    by == Grouping.WORKER ? String.valueOf(shift.work().workerId()) : keyOf(shift.job(), by))) {
                sums.tally.add(shift, now);
                sums.noShows += status == SignUpStatus.NO_SHOW ? 1 : 0;
            }
        });
        for (BilledJob job : jobs) {
            if (!job.cancelled()) {
                for (Sums sums : by == Grouping.WORKER ? List.of(total) : both.apply(keyOf(job, by))) {
                    sums.needed += job.needed();
                    sums.filled += Math.min(job.needed(), held.count(job.id()));
                }
            }
        }
        ZoneId zone = jobReader.zoneOf(organizationId).orElse(ZoneOffset.UTC);
        // An advance is pay that comes early, and no cost of its own.
        record Adjusted(long workerId, LineKind kind, BigDecimal amount, String currency, Instant createdAt) {}
        for (Adjusted one : sql.list(
                Adjusted.class,
                "SELECT worker_id, kind, ABS(amount) AS amount, currency, created_at FROM adjustment WHERE organization_id = ? AND withdrawn_by IS NULL AND kind <> 'ADVANCE' AND created_at >= ? AND created_at < ?",
                organizationId,
                from.atStartOfDay(zone).toInstant(),
                Comparators.min(to.plusDays(1).atStartOfDay(zone).toInstant(), now.plus(Duration.ofDays(1))))) {
            String key = switch (by) {
                case MONTH -> YearMonth.from(one.createdAt().atZone(zone)).toString();
                case WORKER -> String.valueOf(one.workerId());
                case CLIENT, TEAM -> "";
            };
            boolean billed = total.tally.hasMargin(one.currency());
            both.apply(key)
                    .forEach(sums -> sums.tally.adjust(
                            one.currency(),
                            one.kind() == LineKind.BONUS
                                    ? one.amount()
                                    : one.amount().negate(),
                            billed));
        }
        Map<Long, String> called = switch (by) {
            case MONTH -> Map.of();
            case CLIENT -> Maps.transformValues(clients.of(organizationId), Client::name);
            case TEAM -> teams.namesOf(organizationId);
            case WORKER ->
                names.of(
                        organizationId,
                        rows.keySet().stream().map(Long::valueOf).collect(Collectors.toSet()));
        };
        return new Report(
                from,
                to,
                by,
                rows.entrySet().stream()
                        .map(row -> row.getValue()
                                .row(
                                        row.getKey(),
                                        by == Grouping.MONTH || row.getKey().isEmpty()
                                                ? row.getKey()
                                                : called.getOrDefault(Long.valueOf(row.getKey()), "")))
                        .sorted(Comparator.comparing(
                                        (ReportRow row) -> row.key().isEmpty())
                                .thenComparing(row -> Search.fold(row.name()))
                                .thenComparing(ReportRow::key))
                        .toList(),
                total.row("", ""));
    }

    private static String keyOf(BilledJob job, Grouping by) {
        return by == Grouping.MONTH
                ? YearMonth.from(job.startDate()).toString()
                : Objects.toString(by == Grouping.CLIENT ? job.clientId() : job.teamId(), "");
    }
}
