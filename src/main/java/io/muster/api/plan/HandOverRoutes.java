package io.muster.api.plan;

import io.muster.allocation.handover.HandOver;
import io.muster.allocation.handover.HandOverBoard;
import io.muster.allocation.handover.HandOvers;
import io.muster.allocation.handover.Takeovers;
import io.muster.api.http.Answers;
import io.muster.api.http.Call;
import io.muster.signup.SignUp;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/hand-overs/{id}")
@Tag(name = "Hand-overs")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class HandOverRoutes {
    @Inject
    Call call;

    @Inject
    HandOvers handOvers;

    @Inject
    HandOverBoard board;

    @Inject
    Takeovers takeovers;

    @GET
    @Operation(summary = "Read a hand-over")
    public HandOver get(@PathParam("id") long id) {
        return board.get(call.caller(), id);
    }

    @POST
    @Path("/take")
    @Answers(201)
    @Operation(summary = "Take the place, or agree to the swap")
    public SignUp take(@PathParam("id") long id) {
        return takeovers.take(call.caller(), id);
    }

    @POST
    @Path("/decline")
    @Operation(summary = "Decline it (whoever was asked)")
    public HandOver decline(@PathParam("id") long id) {
        return handOvers.decline(call.caller(), id);
    }

    @POST
    @Path("/withdraw")
    @Operation(summary = "Take the offer back (its giver, coordinator)")
    public HandOver withdraw(@PathParam("id") long id) {
        return handOvers.withdraw(call.caller(), id);
    }

    @POST
    @Path("/approve")
    @Operation(summary = "Admit those who have taken the places (coordinator)")
    public HandOver approve(@PathParam("id") long id) {
        return takeovers.approve(call.caller(), id);
    }

    @POST
    @Path("/refuse")
    @Operation(summary = "Give the places back to those who had them (coordinator)")
    public HandOver refuse(@PathParam("id") long id, Takeovers.HandOverRefusal refusal) {
        return takeovers.refuse(call.caller(), id, refusal);
    }
}
