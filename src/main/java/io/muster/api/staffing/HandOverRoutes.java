package io.muster.api.staffing;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.platform.Caller;
import io.muster.platform.TokenRight;
import io.muster.staffing.allocation.handover.HandOverDetails;
import io.muster.staffing.allocation.handover.HandOverReader;
import io.muster.staffing.allocation.handover.HandOvers;
import io.muster.staffing.allocation.handover.Takeovers;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.SignUpDetails;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/hand-overs/{id}")
@Tag(name = "Hand-overs")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(HandOverRoutes.Lookup.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PLAN)
public class HandOverRoutes {
    @Inject
    ApiRequest request;

    @Inject
    HandOvers handOvers;

    @Inject
    HandOverReader reader;

    @Inject
    Takeovers takeovers;

    @GET
    @Operation(summary = "Read a hand-over")
    public HandOverDetails get(@PathParam("id") long id) {
        return reader.get(request.caller(), id);
    }

    @POST
    @Path("/take")
    @SuccessStatus(201)
    @Operation(summary = "Take the place, or agree to the swap")
    public SignUpDetails take(@PathParam("id") long id) {
        return takeovers.take(request.caller(), id);
    }

    @POST
    @Path("/decline")
    @Operation(summary = "Decline it (whoever was asked)")
    public HandOverDetails decline(@PathParam("id") long id) {
        return handOvers.decline(request.caller(), id);
    }

    @POST
    @Path("/withdraw")
    @Operation(summary = "Take the offer back (its giver, lead, dispatcher)")
    public HandOverDetails withdraw(@PathParam("id") long id) {
        return handOvers.withdraw(request.caller(), id);
    }

    @POST
    @Path("/approve")
    @Operation(summary = "Admit those who have taken the places (lead, dispatcher)")
    public HandOverDetails approve(@PathParam("id") long id) {
        return takeovers.approve(request.caller(), id);
    }

    @POST
    @Path("/refuse")
    @Operation(summary = "Give the places back to those who had them (lead, dispatcher)")
    public HandOverDetails refuse(
            @PathParam("id") long id, @RequestBody(required = false) Takeovers.HandOverRefusal refusal) {
        return takeovers.refuse(request.caller(), id, refusal);
    }

    @ApplicationScoped
    static class Lookup implements OrganizationLookup {
        @Inject
        JobReader jobs;

        @Inject
        HandOverReader handOvers;

        @Override
        public long organizationOf(Caller caller, long id) {
            return jobs.organizationOf(handOvers.get(caller, id).jobId());
        }
    }
}
