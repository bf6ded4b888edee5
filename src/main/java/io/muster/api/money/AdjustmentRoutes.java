package io.muster.api.money;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.money.payrun.Adjustments;
import io.muster.platform.Page;
import io.muster.platform.TokenRight;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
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
public class AdjustmentRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Adjustments adjustments;

    @POST
    @Path("/{id}/adjustments")
    @SuccessStatus(201)
    @Operation(summary = "Add a bonus, a deduction or an advance (bookkeeper)")
    public Adjustments.AdjustmentDetails adjust(@PathParam("id") long id, Adjustments.NewAdjustment adjustment) {
        return adjustments.add(request.caller(), id, adjustment);
    }

    @GET
    @Path("/{id}/adjustments")
    @Operation(summary = "List the adjustments, newest first (bookkeeper)")
    public Page<Adjustments.AdjustmentDetails> adjustments(
            @PathParam("id") long id, @QueryParam("workerId") @Nullable Long workerId, @BeanParam PageQuery page) {
        return adjustments.list(request.caller(), id, workerId, page.paging());
    }

    @DELETE
    @Path("/{id}/adjustments/{adjustmentId}")
    @Operation(summary = "Withdraw an adjustment that no run has (bookkeeper)")
    public void withdraw(@PathParam("id") long id, @PathParam("adjustmentId") long adjustmentId) {
        adjustments.withdraw(request.caller(), id, adjustmentId);
    }
}
