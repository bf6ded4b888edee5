package io.muster.api;

import io.muster.allocation.Placements;
import io.muster.allocation.handover.HandOver;
import io.muster.allocation.handover.HandOvers;
import io.muster.api.http.Answers;
import io.muster.api.http.Call;
import io.muster.api.http.PageQuery;
import io.muster.attendance.Attendance;
import io.muster.attendance.Door;
import io.muster.audit.HistoryEntry;
import io.muster.platform.Page;
import io.muster.roster.Rosters;
import io.muster.signup.Move;
import io.muster.signup.Moves;
import io.muster.signup.Moves.MoveDetails;
import io.muster.signup.Overrides;
import io.muster.signup.SignUp;
import io.muster.signup.Undoing;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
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
    Overrides overrides;

    @Inject
    Rosters rosters;

    @Inject
    Moves moves;

    @Inject
    Undoing undoing;

    @Inject
    Placements placements;

    @Inject
    Attendance attendance;

    @Inject
    Door door;

    @Inject
    HandOvers handOvers;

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
    @Operation(summary = "Check in an admitted worker, or a no-show who came late (coordinator, door)")
    public SignUp checkIn(@PathParam("id") long id, MoveDetails details) {
        return moves.make(call.caller(), id, Move.CHECK_IN, details);
    }

    @POST
    @Path("/finish")
    @Operation(summary = "Finish a worker's shift (coordinator, door)")
    public SignUp finish(@PathParam("id") long id, MoveDetails details) {
        return moves.make(call.caller(), id, Move.FINISH, details);
    }

    @POST
    @Path("/no-show")
    @Operation(summary = "Mark an admitted worker as absent, which frees the place (coordinator)")
    public SignUp noShow(@PathParam("id") long id, MoveDetails details) {
        return moves.make(call.caller(), id, Move.NO_SHOW, details);
    }

    @POST
    @Path("/replace")
    @Answers(201)
    @Operation(summary = "Give this place to another worker (coordinator)")
    public SignUp replace(@PathParam("id") long id, Placements.Replacement replacement) {
        return placements.replace(call.caller(), id, replacement);
    }

    @POST
    @Path("/correct")
    @Operation(summary = "Correct the times, the break or the rate, with a reason (coordinator)")
    public SignUp correct(@PathParam("id") long id, Attendance.Correction correction) {
        return attendance.correct(call.caller(), id, correction);
    }

    @POST
    @Path("/undo")
    @Operation(summary = "Take back the last step (coordinator)")
    public SignUp undo(@PathParam("id") long id, Undoing.Undo undo) {
        return undoing.undo(call.caller(), id, undo);
    }

    @POST
    @Path("/approve")
    @Operation(summary = "Confirm pay that is flagged for review (coordinator)")
    public SignUp approve(@PathParam("id") long id) {
        return attendance.approve(call.caller(), id);
    }

    @POST
    @Path("/leave")
    @Operation(summary = "End one's own check-in before the shift is over (its worker)")
    public SignUp leave(@PathParam("id") long id) {
        return attendance.leave(call.caller(), id);
    }

    @GET
    @Path("/ticket")
    @Operation(summary = "Read the code for the door (its worker, coordinator)")
    public Door.Ticket ticket(@PathParam("id") long id) {
        return door.ticket(call.caller(), id);
    }

    @GET
    @Path("/ticket.png")
    @Produces("image/png")
    @Operation(summary = "Read the code for the door as a QR code (its worker, coordinator)")
    public byte[] qrCode(@PathParam("id") long id) {
        return door.ticket(call.caller(), id).png();
    }

    @GET
    @Path("/history")
    @Operation(summary = "List the changes to a sign-up (its worker, coordinator)")
    public Page<HistoryEntry> history(@PathParam("id") long id, @BeanParam PageQuery page) {
        return rosters.history(call.caller(), id, page.paging());
    }

    @POST
    @Path("/override")
    @Operation(summary = "Keep a flagged sign-up, with a reason (coordinator)")
    public SignUp override(@PathParam("id") long id, Overrides.Justification justification) {
        return overrides.keep(call.caller(), id, justification);
    }

    @POST
    @Path("/hand-overs")
    @Answers(201)
    @Operation(summary = "Offer this place to somebody else, or propose a swap (its worker)")
    public HandOver handOver(@PathParam("id") long id, HandOvers.NewHandOver input) {
        return handOvers.offer(call.caller(), id, input);
    }
}
