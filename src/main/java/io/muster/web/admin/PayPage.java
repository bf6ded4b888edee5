package io.muster.web.admin;

import io.muster.attendance.roster.Rosters;
import io.muster.money.wages.Payroll;
import io.muster.people.organization.Feature;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.staffing.job.JobDetails;
import io.muster.web.Fields;
import io.muster.web.Form;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.validation.constraints.NotNull;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/** The hours and pay of a period, and their export. */
@Named
@ViewScoped
@AdminView("/admin/pay")
@PartOf(Feature.PAY)
@Lane(value = Workload.REPORTS, methods = "GET")
@OpenTo(Right.MONEY)
public class PayPage extends OrganizationPage {
    static final class PeriodForm extends Form {
        @NotNull
        public LocalDate from = LocalDate.EPOCH;

        @NotNull
        public LocalDate to = LocalDate.EPOCH;
    }

    final PeriodForm form = new PeriodForm();
    private LocalDate from = LocalDate.EPOCH;
    private LocalDate to = LocalDate.EPOCH;
    private List<String> clients = List.of();
    private Payroll.Totals totals = new Payroll.Totals(0, Map.of());

    @Inject
    Rosters rosters;

    @Inject
    Payroll payroll;

    private final Pager<Rosters.RosterEntry> entries =
            pager(paging -> rosters.paid(caller(), organizationId, from, to, paging));

    @Override
    protected void prepare(Fields address) {
        LocalDate today = dateToday();
        // In a month's first week, it is the last month that is being paid.
        form.from = address.date("from").orElse(today.minusWeeks(1).withDayOfMonth(1));
        form.to = address.date("to").orElse(today);
    }

    @Override
    protected void refresh() {
        if (form.to.isBefore(form.from)) {
            throw Refusal.invalid("to", "must not be before from");
        }
        from = form.from;
        to = form.to;
        clients = jobReader.clients(organizationId, from, to);
        totals = payroll.totals(caller(), organizationId, from, to);
        super.refresh();
    }

    /** The period goes into the address, so that Back returns to it. */
    public void show() {
        refresh();
        goTo("/admin/pay?from=" + from + "&to=" + to);
    }

    public Pager<Rosters.RosterEntry> entries() {
        return entries;
    }

    public Payroll.Totals totals() {
        return totals;
    }

    public JobDetails jobOf(Rosters.RosterEntry entry) {
        return jobReader.get(entry.signUp().jobId());
    }

    public String download() {
        return "/admin/download?organization=" + organizationId + "&from=" + from + "&to=" + to;
    }

    public List<String> clients() {
        return clients;
    }

    /** For one client it has no margin, so that it can be sent to them. */
    public String bill(String client) {
        return download() + "&bill=true&client=" + URLEncoder.encode(client, StandardCharsets.UTF_8);
    }
}
