package io.muster.api.money;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.Downloads;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.MayCreate;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.money.billing.Bill;
import io.muster.money.billing.BillSheets;
import io.muster.money.billing.Bills;
import io.muster.money.billing.SignOffs;
import io.muster.money.report.Reports;
import io.muster.platform.Page;
import io.muster.platform.Saved;
import io.muster.platform.TokenRight;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.platform.sheet.Sheet;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.LocalDate;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/organizations")
@Tag(name = "Pay")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PAY)
public class BillRoutes {
    @Inject
    BillSheets sheets;

    @Inject
    SignOffs signOffs;

    @Inject
    Reports reports;

    @Inject
    ApiRequest request;

    @Inject
    Bills bills;

    @GET
    @Path("/{id}/billing.csv")
    @Produces(Sheet.CSV)
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Download what the jobs of a period are worth (bookkeeper)")
    public Response billCsv(
            @PathParam("id") long id,
            @QueryParam("from") @Nullable LocalDate from,
            @QueryParam("to") @Nullable LocalDate to,
            @QueryParam("client") @Nullable String client,
            @QueryParam("margin") @Nullable Boolean margin,
            @QueryParam("separator") @Nullable String separator) {
        return Downloads.csv(
                sheets.jobs(request.caller(), id, from, to, Texts.tidyOrNull(client), !Boolean.FALSE.equals(margin)),
                separator);
    }

    @GET
    @Path("/{id}/billing.xlsx")
    @Produces(Sheet.XLSX)
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Download what the jobs of a period are worth (bookkeeper)")
    public Response billXlsx(
            @PathParam("id") long id,
            @QueryParam("from") @Nullable LocalDate from,
            @QueryParam("to") @Nullable LocalDate to,
            @QueryParam("client") @Nullable String client,
            @QueryParam("margin") @Nullable Boolean margin) {
        return Downloads.xlsx(
                sheets.jobs(request.caller(), id, from, to, Texts.tidyOrNull(client), !Boolean.FALSE.equals(margin)));
    }

    @POST
    @Path("/{id}/bills")
    @SuccessStatus(201)
    @MayCreate
    @Lane(Workload.PAY_RUNS)
    @Operation(summary = "Issue a bill; 200 on a dry run (bookkeeper)")
    public Bill.BillDetails issue(
            @PathParam("id") long id, @QueryParam("dryRun") @Nullable Boolean dryRun, Bills.BillRequest bill) {
        boolean real = !Boolean.TRUE.equals(dryRun);
        return request.answer(new Saved<>(
                real ? bills.issue(request.caller(), id, bill) : bills.preview(request.caller(), id, bill), real));
    }

    @GET
    @Path("/{id}/bills")
    @Operation(summary = "List the bills, newest first (bookkeeper)")
    public Page<Bill> bills(
            @PathParam("id") long id, @QueryParam("clientId") @Nullable Long clientId, @BeanParam PageQuery page) {
        return bills.list(request.caller(), id, clientId, page.paging());
    }

    @GET
    @Path("/{id}/receivables")
    @Operation(summary = "List who owes what, the oldest debt first (bookkeeper)")
    public Page<Bills.Receivable> receivables(@PathParam("id") long id) {
        return new Page<>(bills.receivables(request.caller(), id), null);
    }

    @GET
    @Path("/{id}/disputes")
    @Operation(summary = "List the shifts whose hours a client disputes (dispatcher, bookkeeper)")
    public Page<SignOffs.Dispute> disputes(@PathParam("id") long id) {
        return new Page<>(signOffs.disputes(request.caller(), id), null);
    }

    @GET
    @Path("/{id}/reports")
    @Lane(Workload.REPORTS)
    @Operation(summary = "Read the figures of a period by month, client, team or worker (bookkeeper)")
    public Reports.Report report(
            @PathParam("id") long id,
            @QueryParam("from") @Nullable LocalDate from,
            @QueryParam("to") @Nullable LocalDate to,
            @QueryParam("by") @Nullable String by) {
        return reports.of(request.caller(), id, from, to, Reports.groupingOf(by));
    }

    @GET
    @Path("/{id}/reports.xlsx")
    @Produces(Sheet.XLSX)
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Download the figures of a period (bookkeeper)")
    public Response reportXlsx(
            @PathParam("id") long id,
            @QueryParam("from") @Nullable LocalDate from,
            @QueryParam("to") @Nullable LocalDate to,
            @QueryParam("by") @Nullable String by) {
        return Downloads.xlsx(Reports.sheetOf(report(id, from, to, by)));
    }
}
