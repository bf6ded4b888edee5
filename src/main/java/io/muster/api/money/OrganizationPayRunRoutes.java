package io.muster.api.money;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.MayCreate;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.money.payrun.PayRunSummary;
import io.muster.money.payrun.PayRuns;
import io.muster.platform.Page;
import io.muster.platform.Saved;
import io.muster.platform.TokenRight;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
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
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/organizations")
@Tag(name = "Pay")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PAY)
public class OrganizationPayRunRoutes {

    @Inject
    ApiRequest apiRequest;

    @Inject
    PayRuns runs;

    @POST
    @Path("/{id}/pay-runs")
    @SuccessStatus(201)
    @MayCreate
    @Lane(Workload.PAY_RUNS)
    @Operation(summary = "Make a pay run; 200 on a dry run (bookkeeper)")
    public PayRunSummary.PayRunDetails make(
            @PathParam("id") long id, @QueryParam("dryRun") @Nullable Boolean dryRun, PayRuns.RunRequest request) {
        boolean real = !Boolean.TRUE.equals(dryRun);
        return apiRequest.answer(new Saved<>(
                real ? runs.make(apiRequest.caller(), id, request) : runs.preview(apiRequest.caller(), id, request),
                real));
    }

    @GET
    @Path("/{id}/pay-runs")
    @Operation(summary = "List the pay runs, newest first (bookkeeper)")
    public Page<PayRunSummary> runs(@PathParam("id") long id, @BeanParam PageQuery page) {
        return runs.list(apiRequest.caller(), id, page.paging());
    }
}
