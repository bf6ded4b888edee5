package io.muster.web.admin;

import com.google.common.collect.Lists;
import io.muster.job.JobDetails;
import io.muster.job.JobFilter;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.web.Fields;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Named;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;

/** The organization's jobs as a month. */
@Named
@ViewScoped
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
        weeks = Lists.partition(
                first.datesUntil(month.atEndOfMonth().with(DayOfWeek.SUNDAY).plusDays(1))
                        .map(date -> {
                            Page<JobDetails> jobs = board.list(
                                    new JobFilter(organizationId, date, date, null), new Paging(SHOWN, null));
                            return new Day(
                                    date,
                                    YearMonth.from(date).equals(month),
                                    date.equals(today),
                                    jobs.items(),
                                    jobs.next() != null);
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
