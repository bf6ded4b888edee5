package io.muster.api;

import io.muster.api.http.Call;
import io.muster.signup.Move;
import io.muster.signup.Moves;
import io.muster.signup.Moves.MoveDetails;
import io.muster.signup.Rosters;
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

@Path("/sign-ups/{id}")
@Tag(name = "Sign-ups")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class SignUpRoutes {
    @Inject
    Call call;

    @Inject
    Rosters rosters;

    @Inject
    Moves moves;

    @GET
    @Operation(summary = "Read a sign-up (its worker, coordinator)")
    public SignUp get(@PathParam("id") long id) {
        return rosters.get(call.caller(), id);
    }

    @POST
    @Path("/cancel")
    @Operation(summary = "Cancel before check-in (its worker, coordinator)")
    public SignUp cancel(@PathParam("id") long id, MoveDetails details) {
        return moves.make(call.caller(), id, Move.CANCEL, details);
    }

    @POST
    @Path("/accept")
    @Operation(summary = "Accept an offered place (its worker, coordinator)")
    public SignUp accept(@PathParam("id") long id, MoveDetails details) {
        return moves.make(call.caller(), id, Move.ACCEPT, details);
    }

    @POST
    @Path("/admit")
    @Operation(summary = "Admit a pending worker (coordinator)")
    public SignUp admit(@PathParam("id") long id, MoveDetails details) {
        return moves.make(call.caller(), id, Move.ADMIT, details);
    }

    @POST
    @Path("/reject")
    @Operation(summary = "Reject a pending worker (coordinator)")
    public SignUp reject(@PathParam("id") long id, MoveDetails details) {
        return moves.make(call.caller(), id, Move.REJECT, details);
    }

    @POST
    @Path("/check-in")
    @Operation(summary = "Check in an admitted worker, or a no-show who came late (coordinator)")
    public SignUp checkIn(@PathParam("id") long id, MoveDetails details) {
        return moves.make(call.caller(), id, Move.CHECK_IN, details);
    }

    @POST
    @Path("/finish")
    @Operation(summary = "Finish a worker's shift (coordinator)")
    public SignUp finish(@PathParam("id") long id, MoveDetails details) {
        return moves.make(call.caller(), id, Move.FINISH, details);
    }

    @POST
    @Path("/no-show")
    @Operation(summary = "Mark an admitted worker as absent, which frees the place (coordinator)")
    public SignUp noShow(@PathParam("id") long id, MoveDetails details) {
        return moves.make(call.caller(), id, Move.NO_SHOW, details);
    }
}
