package io.muster.money.billing;

import io.muster.money.payrun.Coverage;
import io.muster.money.payrun.LineKind;
import io.muster.platform.json.Json;
import io.muster.platform.text.Money;
import io.muster.staffing.signup.Pay.PayItem;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which lines a bill takes, and which shifts it leaves out. It is fed what is open, and reads nothing itself. */
final class BillPlan {
    private static final int MOST_LISTED = 500;

    /** As it is stored, but for the worker. {@code items} is JSON. */
    record Line(
            long signUpId,
            long workerId,
            int revision,
            long jobId,
            LocalDate workDay,
            String title,
            long minutes,
            @Nullable Integer pieces,
            @Nullable BigDecimal hourlyRate,
            @Nullable BigDecimal shiftRate,
            @Nullable BigDecimal pieceRate,
            boolean withPremiums,
            @Nullable String items,
            BigDecimal amount) {
        static final Comparator<Line> BY_DAY =
                Comparator.comparing(Line::workDay).thenComparing(Line::jobId).thenComparing(Line::signUpId);

        Bill.BillLine shown(String workerName, String currency) {
            List<PayItem> parts = Json.readList(items, PayItem[].class);
            return new Bill.BillLine(
                    revision == 1 ? LineKind.SHIFT : LineKind.DIFFERENCE,
                    signUpId,
                    workerName,
                    jobId,
                    title,
                    workDay,
                    minutes,
                    pieces,
                    Money.plainOrNull(hourlyRate, currency),
                    Money.plainOrNull(shiftRate, currency),
                    Money.plainOrNull(pieceRate, currency),
                    parts,
                    Money.plain(PayItem.sumOf(parts).subtract(amount), currency),
                    Money.plain(amount, currency));
        }
    }

    /** As it is stored. */
    record Omitted(Bill.BillOmission reason, long signUpId, long workerId, long jobId, String job, LocalDate day) {}

    private final long clientId;
    private final String currency;
    private final Coverage coverage;
    private final Instant now;
    private final List<Line> lines = new ArrayList<>();
    private final List<Omitted> omitted = new ArrayList<>();

    BillPlan(long clientId, String currency, Coverage coverage, Instant now) {
        this.clientId = clientId;
        this.currency = currency;
        this.coverage = coverage;
        this.now = now;
    }

    /** Whatever its day, a shift that a bill has counts for its difference. That waits while the shift is being mended. */
    void add(BillableShift shift) {
        int revision = shift.revision(clientId, currency);
        BilledJob job = shift.job();
        BillableShift.Worked work = shift.work();
        if (revision == 0 && coverage.of(job.startDate()) != Coverage.Timing.DUE) {
            return;
        }
        Optional<Bill.BillOmission> reason = shift.omission(clientId, currency, now);
        BigDecimal open = shift.open(clientId, currency);
        if (reason.isPresent()) {
            omitted.add(new Omitted(reason.get(), work.id(), work.workerId(), job.id(), job.title(), job.startDate()));
        } else if (open.signum() != 0 || (revision == 0 && shift.finished() && shift.isBilledTo(clientId, currency))) {
            boolean theirs = shift.isBilledTo(clientId, currency);
            Prices prices = theirs
                    ? shift.prices().orElseThrow()
                    : shift.billedAt(clientId).orElseThrow();
            lines.add(new Line(
                    work.id(),
                    work.workerId(),
                    revision + 1,
                    job.id(),
                    job.startDate(),
                    job.title(),
                    theirs ? shift.minutes() : 0,
                    theirs ? work.pieces() : null,
                    prices.hourly(),
                    prices.shift(),
                    prices.piece(),
                    prices.withPremiums(),
                    theirs ? Json.writeList(shift.items()) : null,
                    open));
        }
    }

    List<Line> lines() {
        return lines.stream().sorted(Line.BY_DAY).toList();
    }

    BigDecimal net() {
        return lines.stream().map(Line::amount).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** Those who were only admitted can be many, and come last. */
    List<Omitted> leftOut() {
        return omitted.stream()
                .sorted(Comparator.comparing(Omitted::reason).thenComparing(Omitted::day, Comparator.reverseOrder()))
                .limit(MOST_LISTED)
                .toList();
    }
}
