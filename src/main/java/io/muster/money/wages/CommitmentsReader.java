package io.muster.money.wages;

import com.google.common.base.Suppliers;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.staffing.eligibility.Commitments;
import io.muster.staffing.eligibility.FactReader;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.Pay;
import io.muster.staffing.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** It stands here because a ceiling on pay needs wages. */
@ApplicationScoped
@ReadModel({"job", "member", "sign_up"})
class CommitmentsReader implements FactReader {
    private record Row(
            long signUpId,
            long workerId,
            long jobId,
            long organizationId,
            LocalDate startDate,
            boolean finished,
            @Nullable BigDecimal amount,
            @Nullable String currency,
            @Nullable String payItems) {
        Commitments.Place place() {
            return new Commitments.Place(
                    signUpId,
                    workerId,
                    jobId,
                    organizationId,
                    startDate,
                    finished,
                    gross(amount, Json.readList(payItems, Pay.PayItem[].class)),
                    currency);
        }
    }

    @Inject
    JobReader jobReader;

    @Inject
    SupplementBook supplements;

    @Inject
    Sql sql;

    @Override
    public Class<Commitments> kind() {
        return Commitments.class;
    }

    @Override
    public Commitments read(Collection<JobDetails> jobs, Collection<Long> workerIds) {
        IntSummaryStatistics years =
                jobs.stream().mapToInt(job -> job.date().getYear()).summaryStatistics();
        LocalDate first = LocalDate.of(years.getMin(), 1, 1);
        List<Commitments.Place> places = sql
                .list(
                        Row.class,
                        """
SELECT /*+ JOIN_ORDER(m, s, j) INDEX(s sign_up_times) */ s.id AS sign_up_id, s.worker_id, s.job_id, j.organization_id, j.start_date, (s.status = 'FINISHED') AS finished, s.amount, s.currency, s.pay_items
FROM member m JOIN sign_up s ON s.worker_id = m.account_id JOIN job j ON j.id = s.job_id AND j.organization_id = m.organization_id
WHERE m.organization_id IN (?) AND m.account_id IN (?) AND (m.max_days_per_year IS NOT NULL OR m.max_pay_per_month IS NOT NULL)
AND s.status IN (?) AND (j.cancelled = FALSE OR s.status = 'FINISHED') AND s.job_ends_at >= ? AND j.start_date BETWEEN ? AND ?""",
                        FactReader.organizationsOf(jobs),
                        workerIds,
                        SignUpStore.OCCUPYING,
                        first.minusDays(1).atStartOfDay(ZoneOffset.UTC).toInstant(),
                        first,
                        LocalDate.of(years.getMax(), 12, 31))
                .stream()
                .map(Row::place)
                .toList();
        Set<YearMonth> months =
                jobs.stream().map(job -> YearMonth.from(job.date())).collect(Collectors.toSet());
        Supplier<Map<Long, JobDetails>> known = Suppliers.memoize(() -> {
            var byId = new HashMap<>(jobReader.byId(places.stream()
                    .filter(place -> !place.finished() && months.contains(YearMonth.from(place.startDate())))
                    .map(Commitments.Place::jobId)
                    .collect(Collectors.toSet())));
            jobs.forEach(job -> byId.put(job.id(), job));
            return byId;
        });
        var expected = new ConcurrentHashMap<Long, Commitments.Amount>();
        return new Commitments(
                places.stream().collect(Collectors.groupingBy(Commitments.Place::workerId)),
                jobId -> expected.computeIfAbsent(jobId, id -> {
                    Pay pay = supplements.scheduled(
                            Objects.requireNonNull(known.get().get(id)));
                    return new Commitments.Amount(gross(pay.amount(), pay.items()), pay.currency());
                }));
    }

    private static @Nullable BigDecimal gross(@Nullable BigDecimal amount, List<Pay.PayItem> items) {
        return amount == null
                ? null
                : amount.subtract(Pay.PayItem.sumOf(items.stream()
                        .filter(item -> item.kind() == Pay.PayItemKind.DEDUCTION)
                        .toList()));
    }
}
