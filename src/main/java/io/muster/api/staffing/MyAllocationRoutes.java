package io.muster.api.staffing;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.PageQuery;
import io.muster.platform.Page;
import io.muster.staffing.allocation.crew.CrewDetails;
import io.muster.staffing.allocation.crew.Crews;
import io.muster.staffing.allocation.handover.HandOverDetails;
import io.muster.staffing.allocation.handover.HandOverReader;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/me")
@Tag(name = "Hand-overs")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class MyAllocationRoutes {
    @Inject
    ApiRequest request;

    @Inject
    HandOverReader handOvers;

    @Inject
    Crews crews;

    @GET
    @Path("/hand-overs")
    @Operation(summary = "List the hand-overs that the caller has made or was asked to take, newest first")
    public Page<HandOverDetails> handOvers(@BeanParam PageQuery page) {
        return handOvers.of(request.caller(), request.caller().accountId(), page.paging());
    }

    @GET
    @Path("/crews")
    @Operation(summary = "List the caller's crews, newest first")
    public Page<CrewDetails> crews(@BeanParam PageQuery page) {
        return crews.of(request.caller(), request.caller().accountId(), page.paging());
    }
}
