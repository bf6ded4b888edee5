package io.muster.api.money;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.Downloads;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.TokenNeeds;
import io.muster.money.billing.Bill;
import io.muster.money.billing.BillSheets;
import io.muster.money.billing.Bills;
import io.muster.money.payrun.PayRunSummary;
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
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/bills")
@Tag(name = "Pay")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(IssuedBillRoutes.Lookup.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PAY)
public class IssuedBillRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Bills bills;

    @GET
    @Path("/{id}")
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Read a bill with its lines (bookkeeper)")
    public Bill.BillDetails get(@PathParam("id") long id) {
        return bills.get(request.caller(), id);
    }

    @GET
    @Path("/{id}/lines.xlsx")
    @Produces(Sheet.XLSX)
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Download a bill's lines (bookkeeper)")
    public Response lines(@PathParam("id") long id) {
        return Downloads.xlsx(BillSheets.linesOf(get(id)));
    }

    @POST
    @Path("/{id}/paid")
    @Lane(Workload.PAY_RUNS)
    @Operation(summary = "Mark a bill as paid (bookkeeper)")
    public Bill markPaid(@PathParam("id") long id) {
        return bills.mark(request.caller(), id, PayRunSummary.RunStatus.PAID);
    }

    @POST
    @Path("/{id}/unpaid")
    @Lane(Workload.PAY_RUNS)
    @Operation(summary = "Take back that a bill is paid (bookkeeper)")
    public Bill markUnpaid(@PathParam("id") long id) {
        return bills.mark(request.caller(), id, PayRunSummary.RunStatus.OPEN);
    }

    @POST
    @Path("/{id}/void")
    @Lane(Workload.PAY_RUNS)
    @Operation(summary = "Void an open bill, which keeps its number and opens its lines again (bookkeeper)")
    public Bill markVoid(@PathParam("id") long id) {
        return bills.mark(request.caller(), id, PayRunSummary.RunStatus.VOID);
    }

    @ApplicationScoped
    static class Lookup implements OrganizationLookup {
        @Inject
        Bills bills;

        @Override
        public long organizationOf(Caller caller, long id) {
            return bills.head(caller, id).organizationId();
        }
    }
}
