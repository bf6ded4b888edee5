package io.muster.web.admin;

import io.muster.files.exports.Exports;
import io.muster.files.exports.OrganizationExport;
import io.muster.files.exports.PlanSheets;
import io.muster.money.billing.BillSheets;
import io.muster.money.billing.Bills;
import io.muster.money.payout.PayoutFiles;
import io.muster.money.payout.SepaFile;
import io.muster.money.payrun.PayrollSheets;
import io.muster.money.report.Reports;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.platform.sheet.Sheet;
import io.muster.web.Fields;
import io.muster.web.PageTexts;
import io.muster.web.Redirects;
import io.muster.web.Responses;
import io.muster.web.Visit;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.LocalDate;

/** A job's roster, a pay run, or an organization's members, plan, rosters, pay, bills or figures, as a file. */
@WebServlet(urlPatterns = "/admin/download", asyncSupported = true)
@Lane(value = Workload.EXPORTS, methods = "GET")
@OpenTo(Right.READ)
public class DownloadServlet extends HttpServlet {
    @Inject
    OrganizationExport everything;

    @Inject
    Visit visit;

    @Inject
    Exports exports;

    @Inject
    PayoutFiles files;

    @Inject
    Bills bills;

    @Inject
    BillSheets billing;

    @Inject
    PayrollSheets payroll;

    @Inject
    Reports reports;

    @Inject
    PageTexts texts;

    @Inject
    PlanSheets plans;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Fields address = Fields.of(request);
        try {
            send(address, response);
        } catch (Refusal refusal) {
            if (refusal.kind() != RefusalCode.Kind.CONFLICT
                    || address.textOrNull("run") == null
                    || response.isCommitted()) {
                throw refusal;
            }
            // From a stale page. The run's own says what it has now.
            Redirects.send(request, response, "/admin/pay-run?id=" + address.id("run"));
        }
    }

    private void send(Fields address, HttpServletResponse response) throws IOException {
        if (address.textOrNull("everything") != null) {
            OrganizationExport.Archive archive = everything.of(visit.caller(), address.id("everything"));
            Responses.attach(response, archive.fileName(), OrganizationExport.TYPE);
            archive.write(response.getOutputStream());
            return;
        } else if (address.text("format").equals("sepa")) {
            SepaFile sepa = files.sepa(visit.caller(), address.id("run"));
            Responses.attach(response, sepa.fileName(), SepaFile.TYPE);
            sepa.write(response.getOutputStream());
            return;
        }
        Responses.send(response, texts.translated(sheetFor(visit.caller(), address)), address.text("format"));
    }

    private Sheet sheetFor(Caller caller, Fields address) {
        if (address.textOrNull("job") != null) {
            return exports.roster(caller, address.id("job"));
        } else if (address.textOrNull("members") != null) {
            MemberView view = MemberView.in(address);
            return exports.members(caller, address.id("members"), view.filter(), view.sort());
        } else if (address.textOrNull("day") != null) {
            return exports.dayList(
                    caller,
                    address.id("organization"),
                    address.requireDate("day"),
                    address.integer("taking").orElse(null));
        } else if (address.textOrNull("lines") != null) {
            return BillSheets.linesOf(bills.get(caller, address.id("lines")));
        } else if (address.flag("payroll")) {
            return payroll.of(caller, address.id("run"));
        } else if (address.textOrNull("run") != null) {
            return address.flag("alipay")
                    ? files.alipay(caller, address.id("run"))
                    : files.bank(caller, address.id("run"));
        }
        LocalDate from = address.date("from").orElse(null);
        LocalDate to = address.date("to").orElse(null);
        if (address.flag("plan")) {
            return plans.of(caller, address.id("organization"), from, to);
        } else if (address.textOrNull("by") != null) {
            return Reports.sheetOf(
                    reports.of(caller, address.id("organization"), from, to, Reports.groupingOf(address.text("by"))));
        } else if (address.flag("rosters")) {
            return exports.rosters(caller, address.id("organization"), from, to);
        }
        String client = address.textOrNull("client");
        return address.flag("bill")
                ? billing.jobs(caller, address.id("organization"), from, to, client, client == null)
                : exports.pay(caller, address.id("organization"), from, to);
    }
}
