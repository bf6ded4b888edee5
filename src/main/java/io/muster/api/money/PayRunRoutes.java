package io.muster.api.money;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.Downloads;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.money.payout.PayoutFiles;
import io.muster.money.payout.SepaFile;
import io.muster.money.payrun.PayQueries;
import io.muster.money.payrun.PayRunSummary;
import io.muster.money.payrun.PayRuns;
import io.muster.money.payrun.PayrollSheets;
import io.muster.money.payrun.Statements;
import io.muster.platform.Caller;
import io.muster.platform.TokenRight;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.platform.sheet.Sheet;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/pay-runs")
@Tag(name = "Pay")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(PayRunRoutes.Lookup.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PAY)
public class PayRunRoutes {

    @Inject
    PayrollSheets payroll;

    @Inject
    PayQueries queries;

    @Inject
    ApiRequest request;

    @Inject
    PayRuns runs;

    @Inject
    Statements statements;

    @Inject
    PayoutFiles files;

    @GET
    @Path("/{id}")
    @Operation(summary = "Read a pay run (bookkeeper)")
    public PayRunSummary.PayRunDetails get(@PathParam("id") long id) {
        return runs.get(request.caller(), id);
    }

    @POST
    @Path("/{id}/paid")
    @Lane(Workload.PAY_RUNS)
    @Operation(summary = "Mark a run as paid but for those who were not, and tell its workers (bookkeeper)")
    public PayRunSummary.PayRunDetails markPaid(
            @PathParam("id") long id, @RequestBody(required = false) PayRuns.Payment payment) {
        return runs.markPaid(request.caller(), id, payment);
    }

    @POST
    @Path("/{id}/void")
    @Lane(Workload.PAY_RUNS)
    @Operation(summary = "Void an open run, which opens its lines again (bookkeeper)")
    public PayRunSummary.PayRunDetails markVoid(@PathParam("id") long id) {
        return runs.markVoid(request.caller(), id);
    }

    @GET
    @Path("/{id}/statements/{accountId}")
    @Operation(summary = "Read one worker's lines (self, bookkeeper)")
    public Statements.Statement statement(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        return statements.get(request.caller(), id, accountId);
    }

    @GET
    @Path("/{id}/sepa.xml")
    @Produces(SepaFile.TYPE)
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Download the transfers as SEPA pain.001.001.09 (bookkeeper)")
    @TokenNeeds(value = TokenRight.PAY, secret = true)
    public Response sepa(@PathParam("id") long id) {
        return Downloads.sepa(files.sepa(request.caller(), id));
    }

    @GET
    @Path("/{id}/alipay.xlsx")
    @Produces(Sheet.XLSX)
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Download the transfers as an Alipay batch (bookkeeper)")
    @TokenNeeds(value = TokenRight.PAY, secret = true)
    public Response alipay(@PathParam("id") long id) {
        return Downloads.xlsx(files.alipay(request.caller(), id));
    }

    @GET
    @Path("/{id}/payout.csv")
    @Produces(Sheet.CSV)
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Download the transfers (bookkeeper)")
    @TokenNeeds(value = TokenRight.PAY, secret = true)
    public Response csv(@PathParam("id") long id, @QueryParam("separator") @Nullable String separator) {
        return Downloads.csv(files.bank(request.caller(), id), separator);
    }

    @GET
    @Path("/{id}/payout.xlsx")
    @Produces(Sheet.XLSX)
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Download the transfers (bookkeeper)")
    @TokenNeeds(value = TokenRight.PAY, secret = true)
    public Response xlsx(@PathParam("id") long id) {
        return Downloads.xlsx(files.bank(request.caller(), id));
    }

    @GET
    @Path("/{id}/payroll.csv")
    @Produces(Sheet.CSV)
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Download a row for each person and kind of wage (bookkeeper)")
    public Response payrollCsv(@PathParam("id") long id, @QueryParam("separator") @Nullable String separator) {
        return Downloads.csv(payroll.of(request.caller(), id), separator);
    }

    @GET
    @Path("/{id}/payroll.xlsx")
    @Produces(Sheet.XLSX)
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Download a row for each person and kind of wage (bookkeeper)")
    public Response payrollXlsx(@PathParam("id") long id) {
        return Downloads.xlsx(payroll.of(request.caller(), id));
    }

    @POST
    @Path("/{id}/statements/{accountId}/queries")
    @SuccessStatus(201)
    @Operation(summary = "Query a line of a statement (self, administrator)")
    public PayQueries.PayQuery ask(
            @PathParam("id") long id, @PathParam("accountId") long accountId, PayQueries.NewPayQuery query) {
        return queries.ask(request.caller(), id, accountId, query);
    }

    @ApplicationScoped
    static class Lookup implements OrganizationLookup {
        @Inject
        PayRuns runs;

        @Override
        public long organizationOf(Caller caller, long id) {
            return runs.head(caller, id).organizationId();
        }
    }
}
