package io.muster.web.admin.billing;

import io.muster.money.billing.Tally;
import io.muster.money.report.Reports;
import io.muster.people.organization.Feature;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.platform.text.Texts;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.OrganizationPage;
import io.muster.web.admin.PartOf;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.validation.constraints.NotNull;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The figures of a period, as a table with bars. */
@Named
@ViewScoped
@AdminView("/admin/reports")
@PartOf({Feature.PAY, Feature.CLIENTS})
@Lane(value = Workload.REPORTS, methods = "GET")
@OpenTo(Right.MONEY)
public class ReportsPage extends OrganizationPage {

    static final class PeriodForm extends Form {
        @NotNull
        public LocalDate from = LocalDate.EPOCH;

        @NotNull
        public LocalDate to = LocalDate.EPOCH;

        @NotNull
        public Reports.Grouping by = Reports.Grouping.MONTH;
    }

    private static final int MOST_BARS = 15;

    /** The widths are percent of the longest bar in the currency. */
    public record Bar(Reports.ReportRow row, Tally.Earnings money, int payWidth, int billingWidth) {}

    final PeriodForm form = new PeriodForm();
    private Reports.@Nullable Report report;

    @Inject
    Reports reports;

    @Override
    protected void prepare(Fields address) {
        LocalDate today = dateToday();
        form.from = address.date("from").orElse(today.minusMonths(1).withDayOfMonth(1));
        form.to = address.date("to").orElse(today);
        form.by = Reports.groupingOf(address.textOrNull("by"));
        report = reports.of(caller(), organizationId, form.from, form.to, form.by);
    }

    /** The period goes into the address, so that Back returns to it. */
    public void show() {
        Reports.check(form.from, form.to);
        goTo("/admin/reports?" + queryOf(form.from, form.to, form.by));
    }

    public Reports.Report report() {
        return Objects.requireNonNull(report);
    }

    public String download() {
        return "/admin/download?organization=" + organizationId + "&"
                + queryOf(report().from(), report().to(), report().by());
    }

    public String nameOf(Reports.ReportRow row) {
        return row.key().isEmpty() ? texts.of("without." + report().by()) : row.name();
    }

    /** Every month, or else the largest rows. */
    public List<Bar> bars(String currency) {
        List<Bar> all = report().items().stream()
                .flatMap(row -> row.money().stream()
                        .filter(money -> money.currency().equals(currency))
                        .map(money -> new Bar(row, money, 0, 0)))
                .toList();
        double longest = Math.max(
                1, all.stream().mapToDouble(ReportsPage::lengthOf).max().orElse(0));
        return (report().by() == Reports.Grouping.MONTH
                        ? all.stream()
                        : all.stream()
                                .sorted(Comparator.comparingDouble(ReportsPage::lengthOf)
                                        .reversed())
                                .limit(MOST_BARS))
                .map(bar -> new Bar(
                        bar.row(), bar.money(), (int) (100 * sizeOf(bar.money().pay()) / longest), (int)
                                (100 * sizeOf(bar.money().billing()) / longest)))
                .toList();
    }

    private static double lengthOf(Bar bar) {
        return Math.max(sizeOf(bar.money().pay()), sizeOf(bar.money().billing()));
    }

    private static double sizeOf(@Nullable BigDecimal amount) {
        return amount == null ? 0 : Math.max(0, amount.doubleValue());
    }

    private static String queryOf(LocalDate from, LocalDate to, Reports.Grouping by) {
        return "from=" + from + "&to=" + to + "&by=" + Texts.slug(by);
    }

    public List<String> groupings() {
        return Stream.of("MONTH", "CLIENT", "TEAM", "WORKER")
                .filter(by ->
                        (!by.equals("CLIENT") || uses(Feature.CLIENTS)) && (!by.equals("TEAM") || uses(Feature.TEAMS)))
                .toList();
    }
}
