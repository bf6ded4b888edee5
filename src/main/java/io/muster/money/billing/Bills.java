package io.muster.money.billing;

import com.google.common.collect.Maps;
import io.muster.money.wages.Wages;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.sheet.Sheet;
import io.muster.platform.text.Hours;
import io.muster.platform.text.Money;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobFilter;
import io.muster.staffing.job.JobReader;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What clients owe for a period, job by job. */
@ApplicationScoped
@ReadModel({"job", "sign_up"})
public class Bills {

    private static final List<@Nullable Object> HEADER = List.of(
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
            "Margin");

    /** The columns that are the organization's own business. */
    private static final int INTERNAL = 2;

    @Inject
    JobReader jobs;

    @Inject
    Organizations organizations;

    @Inject
    Workloads workloads;

    @Inject
    Sql sql;

    /** Those of the jobs that start on these days. */
    public List<String> clients(Caller caller, long organizationId, LocalDate from, LocalDate to) {
        caller.require(Right.MONEY, organizationId);
        return jobs.clients(organizationId, from, to);
    }

    /** The jobs with a client or a billing rate that somebody has worked on, and a total for each currency. Without {@code margin} it can be sent to the client. */
    public Sheet of(
            Caller caller,
            long organizationId,
            @Nullable LocalDate from,
            @Nullable LocalDate to,
            @Nullable String client,
            boolean margin) {
        caller.require(Right.MONEY, organizationId);
        organizations.get(organizationId);
        String period = Sheet.periodOf(from, to);
        int width = HEADER.size() - (margin ? 0 : INTERNAL);
        Predicate<JobDetails> wanted = job -> job.billed()
                && (client == null
                        || Search.fold(Texts.tidy(job.draft().client())).equals(Search.fold(client)));
        return workloads.run(
                Workload.EXPORTS,
                () -> new Sheet("billing-" + organizationId, period, HEADER.subList(0, width), rows -> {
                    var totals = new TreeMap<String, Sums>();
                    Paging.all(page -> {
                                Page<JobDetails> listed =
                                        jobs.list(new JobFilter(organizationId, from, to, null), page);
                                return new Page<>(
                                        billed(listed.items().stream()
                                                .filter(wanted)
                                                .toList()),
                                        listed.next());
                            })
                            .forEach(billed -> {
                                JobDetails job = billed.job();
                                totals.merge(Texts.tidy(job.currency()), billed.sums(), Sums::plus);
                                rows.accept(billed.sums()
                                        .row(
                                                Arrays.asList(
                                                        job.draft().client(),
                                                        job.id(),
                                                        job.title(),
                                                        job.location(),
                                                        job.date()),
                                                job.draft().billingRate(),
                                                job.currency(),
                                                job.draft().billingRate() != null)
                                        .subList(0, width));
                            });
                    totals.forEach((currency, sums) -> rows.accept(sums.row(
                                    Arrays.asList(new Sheet.Word("Total"), null, null, null, null),
                                    null,
                                    currency,
                                    true)
                            .subList(0, width)));
                }));
    }

    /** {@code notFinal} counts the shifts that are not finished, need a review, or were paid in another currency and so are not in {@code pay}. */
    private record Sums(long heads, long minutes, BigDecimal amount, long notFinal, BigDecimal pay) {
        Sums plus(Sums more) {
            return new Sums(
                    heads + more.heads,
                    minutes + more.minutes,
                    amount.add(more.amount),
                    notFinal + more.notFinal,
                    pay.add(more.pay));
        }

        List<@Nullable Object> row(
                List<@Nullable Object> start, @Nullable BigDecimal rate, @Nullable String currency, boolean priced) {
            var cells = new ArrayList<@Nullable Object>(start);
            Collections.addAll(
                    cells,
                    heads,
                    new BigDecimal(Hours.of(minutes)),
                    rate,
                    currency,
                    priced ? amount : null,
                    notFinal,
                    pay,
                    amount.subtract(pay));
            return cells;
        }
    }

    private record BilledJob(JobDetails job, Sums sums) {}

    private List<BilledJob> billed(List<JobDetails> listed) {
        record Worked(long jobId, long heads, long paidMinutes, BigDecimal pay, long notFinal) {}
        Map<Long, Worked> worked = Maps.uniqueIndex(
                sql.list(Worked.class, """
    SELECT s.job_id, COUNT(s.paid_minutes) AS heads, COALESCE(SUM(s.paid_minutes), 0) AS paid_minutes, COALESCE(SUM(CASE WHEN s.currency = j.currency THEN s.amount END), 0) AS pay,
           COUNT(CASE WHEN s.status = 'CHECKED_IN' OR s.needs_review = TRUE OR s.currency <> j.currency THEN 1 END) AS not_final
    FROM sign_up s JOIN job j ON j.id = s.job_id WHERE s.job_id IN (?) AND s.status IN ('CHECKED_IN', 'FINISHED') GROUP BY s.job_id""", listed.stream().map(JobDetails::id).toList()), Worked::jobId);
        return listed.stream()
                .flatMap(job -> Stream.ofNullable(worked.get(job.id())).map(work -> {
                    int decimals = job.currency() == null ? 0 : Money.decimals(job.currency());
                    return new BilledJob(
                            job,
                            new Sums(
                                    work.heads(),
                                    work.paidMinutes(),
                                    Wages.forTime(
                                            Objects.requireNonNullElse(
                                                    job.draft().billingRate(), BigDecimal.ZERO),
                                            work.paidMinutes(),
                                            decimals),
                                    work.notFinal(),
                                    work.pay().setScale(decimals, RoundingMode.HALF_UP)));
                }))
                .toList();
    }
}
