package io.muster.web.site.client;

import com.google.common.collect.Lists;
import io.muster.money.billing.Bill;
import io.muster.money.billing.BillSheets;
import io.muster.money.billing.Bills;
import io.muster.money.billing.SignOffs;
import io.muster.people.client.Client;
import io.muster.people.client.ClientLinks;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.platform.security.Secrets;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.order.Orders;
import io.muster.web.BillView;
import io.muster.web.Fields;
import io.muster.web.Redirects;
import io.muster.web.site.LinkPage;
import io.muster.web.site.PageResponse;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Behind a client's link: their orders, who has come, the hours to sign off, and their bills. It shows no pay. */
@WebServlet(urlPatterns = ClientLinks.PAGE, asyncSupported = true)
@Lane(Workload.REPORTS)
public class ClientLinkPage extends LinkPage {
    private static final int DAYS_BACK = 92;
    private static final int DAYS_AHEAD = 14;
    private static final int RECENT_DAYS = 7;

    /** One of their jobs, and how it stands. */
    public record Row(JobDetails job, SignOffs.ClientJob counts) {}

    @Inject
    ClientLinks links;

    @Inject
    Orders orders;

    @Inject
    SignOffs signOffs;

    @Inject
    Bills bills;

    @Inject
    JobReader jobs;

    @Inject
    Clock clock;

    @Override
    protected PageResponse show(Exchange exchange) {
        Client client = links.holderOf(token(exchange));
        Fields address = exchange.fields();
        String agency = showFor(client.organizationId()).name();
        var values = new HashMap<String, Object>(
                Map.of("client", client.name(), "agency", agency, "home", homeOf(exchange)));
        if (address.textOrNull("bill") != null) {
            Bill.BillDetails bill = bills.get(client, address.id("bill"));
            values.put("statement", BillView.of(bill, agency));
            return address.flag("xlsx")
                    ? new PageResponse.Workbook(texts.translated(BillSheets.linesOf(bill)))
                    : new PageResponse.View("client-bill", values);
        } else if (address.textOrNull("job") != null) {
            values.put("hours", signOffs.of(client, address.id("job")));
            values.put("job", jobs.get(address.id("job")));
            return new PageResponse.View("client-job", values);
        }
        LocalDate today = LocalDate.now(clock);
        List<SignOffs.ClientJob> counts =
                signOffs.jobsOf(client, today.minusDays(DAYS_BACK), today.plusDays(DAYS_AHEAD));
        Map<Long, JobDetails> byId =
                jobs.byId(counts.stream().map(SignOffs.ClientJob::id).collect(Collectors.toSet()));
        Map<Boolean, List<Row>> byBegun = counts.stream()
                .flatMap(one -> Stream.ofNullable(byId.get(one.id())).map(job -> new Row(job, one)))
                .filter(row -> (client.needsSignOff() && row.counts().toSign() > 0)
                        || row.counts().disputed() > 0
                        || !row.job().date().isBefore(today.minusDays(RECENT_DAYS)))
                .collect(Collectors.partitioningBy(row -> row.job().hasBegun(clock.instant())));
        values.put("begun", byBegun.getOrDefault(true, List.of()));
        values.put("coming", Lists.reverse(byBegun.getOrDefault(false, List.of())));
        values.put("signsOff", client.needsSignOff());
        values.put("orders", orders.of(client));
        values.put("bills", bills.of(client));
        values.put("form", Secrets.token());
        return new PageResponse.View("client", values);
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        Client client = links.holderOf(token(exchange));
        Fields form = exchange.fields();
        String ofJob = homeOf(exchange) + "&job=" + form.text("job");
        return new PageResponse.Redirect(
                switch (form.text("action")) {
                    case "order" -> {
                        orders.place(
                                client,
                                form.text("form"),
                                new Orders.NewOrder(
                                        form.text("title"),
                                        form.requireDate("day"),
                                        timeIn(form, "starts"),
                                        timeIn(form, "ends"),
                                        form.integer("heads").orElse(0),
                                        form.text("note")));
                        yield Redirects.noting(homeOf(exchange), "ordered");
                    }
                    case "withdraw" -> {
                        orders.withdraw(client, form.id("order"));
                        yield Redirects.noting(homeOf(exchange), "orderWithdrawn");
                    }
                    case "sign" -> {
                        signOffs.sign(
                                client,
                                form.id("job"),
                                new SignOffs.Signature(
                                        form.text("signedBy"),
                                        form.text("digest"),
                                        form.parse("line", Long::valueOf).orElse(null)));
                        yield Redirects.noting(ofJob, "signedOff");
                    }
                    case "dispute" -> {
                        signOffs.dispute(
                                client,
                                form.id("job"),
                                form.id("line"),
                                new SignOffs.Complaint(form.text("dispute"), form.text("digest")));
                        yield Redirects.noting(ofJob, "disputed");
                    }
                    default -> throw Refusal.of(RefusalCode.PAGE_HAS_NO_FORM);
                });
    }

    @Override
    protected PageResponse deadLink(Refusal refusal) {
        return PageResponse.View.message("deadClientLink", "/", "toShifts");
    }

    private static String homeOf(Exchange exchange) {
        return ClientLinks.PAGE + "?token=" + URLEncoder.encode(token(exchange), StandardCharsets.UTF_8);
    }

    private static LocalTime timeIn(Fields form, String name) {
        return form.parse(name, LocalTime::parse).orElseThrow(() -> Refusal.invalid(name, "must be given"));
    }
}
