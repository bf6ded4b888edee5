package io.muster.api.plan;

import io.muster.allocation.crew.Crew;
import io.muster.allocation.crew.Crews;
import io.muster.allocation.handover.HandOver;
import io.muster.allocation.handover.HandOverBoard;
import io.muster.api.http.Call;
import io.muster.api.http.PageQuery;
import io.muster.platform.Page;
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
public class OwnPlanRoutes {
    @Inject
    Call call;

    @Inject
    HandOverBoard handOvers;

    @Inject
    Crews crews;

    @GET
    @Path("/hand-overs")
    @Operation(summary = "List the hand-overs that the caller has made or was asked to take, newest first")
    public Page<HandOver> handOvers(@BeanParam PageQuery page) {
        return handOvers.of(call.caller(), call.caller().accountId(), page.paging());
    }

    @GET
    @Path("/crews")
    @Operation(summary = "List the caller's crews, newest first")
    public Page<Crew> crews(@BeanParam PageQuery page) {
        return crews.of(call.caller(), call.caller().accountId(), page.paging());
    }
}
