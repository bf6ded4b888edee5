package io.muster.api.money;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.Downloads;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.money.billing.Bills;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.platform.sheet.Sheet;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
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
public class BillRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Bills bills;

    @GET
    @Path("/{id}/billing.csv")
    @Produces(Sheet.CSV)
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Download the clients' bill (bookkeeper)")
    public Response billCsv(
            @PathParam("id") long id,
            @QueryParam("from") @Nullable LocalDate from,
            @QueryParam("to") @Nullable LocalDate to,
            @QueryParam("client") @Nullable String client,
            @QueryParam("margin") @Nullable Boolean margin,
            @QueryParam("separator") @Nullable String separator) {
        return Downloads.csv(
                bills.of(request.caller(), id, from, to, Texts.tidyOrNull(client), !Boolean.FALSE.equals(margin)),
                separator);
    }

    @GET
    @Path("/{id}/billing.xlsx")
    @Produces(Sheet.XLSX)
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Download the clients' bill (bookkeeper)")
    public Response billXlsx(
            @PathParam("id") long id,
            @QueryParam("from") @Nullable LocalDate from,
            @QueryParam("to") @Nullable LocalDate to,
            @QueryParam("client") @Nullable String client,
            @QueryParam("margin") @Nullable Boolean margin) {
        return Downloads.xlsx(
                bills.of(request.caller(), id, from, to, Texts.tidyOrNull(client), !Boolean.FALSE.equals(margin)));
    }
}
