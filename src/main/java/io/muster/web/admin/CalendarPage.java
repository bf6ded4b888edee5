package io.muster.web.admin;

import com.google.common.collect.Lists;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.staffing.job.JobDetails;
import io.muster.web.Fields;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Named;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The organization's jobs as a month. */
@Named
@ViewScoped
@AdminView("/admin/calendar")
@Lane(value = Workload.REPORTS, methods = "GET")
@OpenTo(Right.READ)
public class CalendarPage extends OrganizationPage {
    private static final int SHOWN = 4;

    /** A day's first few jobs, and whether it has more. */
    public record Day(LocalDate date, boolean inMonth, boolean today, List<JobDetails> jobs, boolean more) {}

    private YearMonth month = YearMonth.from(LocalDate.EPOCH);
    private List<List<Day>> weeks = List.of();

    @Override
    protected void prepare(Fields address) {
        LocalDate today = dateToday();
        month = address.parse("month", text -> YearMonth.parse(text.length() == 7 ? text : ""))
                .orElse(YearMonth.from(today));
        LocalDate first = month.atDay(1).with(DayOfWeek.MONDAY);
        LocalDate last = month.atEndOfMonth().with(DayOfWeek.SUNDAY);
        Map<LocalDate, List<JobDetails>> byDay = jobReader.firstOfEachDay(remit(), first, last, SHOWN + 1).stream()
                .collect(Collectors.groupingBy(JobDetails::date));
        weeks = Lists.partition(
                first.datesUntil(last.plusDays(1))
                        .map(date -> {
                            List<JobDetails> jobs = byDay.getOrDefault(date, List.of());
                            return new Day(
                                    date,
                                    YearMonth.from(date).equals(month),
                                    date.equals(today),
                                    jobs.stream().limit(SHOWN).toList(),
                                    jobs.size() > SHOWN);
                        })
                        .toList(),
                7);
    }

    public YearMonth month() {
        return month;
    }

    public List<List<Day>> weeks() {
        return weeks;
    }
}
