package io.muster.api.staffing;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.TokenNeeds;
import io.muster.platform.Page;
import io.muster.platform.TokenRight;
import io.muster.staffing.allocation.handover.HandOverDetails;
import io.muster.staffing.allocation.handover.HandOverReader;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/organizations")
@Tag(name = "Planning")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PLAN)
public class OrganizationHandOverRoutes {
    @Inject
    ApiRequest request;

    @Inject
    HandOverReader handOvers;

    @GET
    @Path("/{id}/hand-overs")
    @Operation(summary = "List hand-overs, newest first (lead, dispatcher)")
    public Page<HandOverDetails> handOvers(
            @PathParam("id") long id,
            @QueryParam("awaitingApproval") @Nullable Boolean awaitingApproval,
            @BeanParam PageQuery page) {
        return handOvers.within(request.caller(), id, Boolean.TRUE.equals(awaitingApproval), page.paging());
    }
}
