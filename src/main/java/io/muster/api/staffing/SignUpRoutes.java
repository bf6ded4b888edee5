package io.muster.api.staffing;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.attendance.confirmation.Confirmations;
import io.muster.attendance.door.Door;
import io.muster.attendance.roster.Rosters;
import io.muster.attendance.timerecord.Punch;
import io.muster.attendance.timerecord.WorkedTimes;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Right;
import io.muster.platform.TokenRight;
import io.muster.staffing.allocation.Placements;
import io.muster.staffing.allocation.handover.HandOverDetails;
import io.muster.staffing.allocation.handover.HandOvers;
import io.muster.staffing.history.HistoryEntry;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.Move;
import io.muster.staffing.signup.Moves;
import io.muster.staffing.signup.Moves.MoveDetails;
import io.muster.staffing.signup.Overrides;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpRights;
import io.muster.staffing.signup.Undoing;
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
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/sign-ups/{id}")
@Tag(name = "Sign-ups")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(SignUpRoutes.Lookup.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PLAN)
public class SignUpRoutes {
    @Inject
    Confirmations confirmations;

    @Inject
    ApiRequest request;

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
    WorkedTimes workedTimes;

    @Inject
    Door door;

    @Inject
    HandOvers handOvers;

    @GET
    @Operation(summary = "Read a sign-up (its worker, lead, dispatcher, bookkeeper)")
    public SignUpDetails get(@PathParam("id") long id) {
        return rosters.get(request.caller(), id);
    }

    @POST
    @Path("/cancel")
    @Operation(summary = "Cancel before check-in (its worker, lead, dispatcher)")
    public SignUpDetails cancel(@PathParam("id") long id, @RequestBody(required = false) MoveDetails details) {
        return moves.make(request.caller(), id, Move.CANCEL, details);
    }

    @POST
    @Path("/accept")
    @Operation(summary = "Accept an offered place (its worker, lead, dispatcher)")
    public SignUpDetails accept(@PathParam("id") long id, @RequestBody(required = false) MoveDetails details) {
        return moves.make(request.caller(), id, Move.ACCEPT, details);
    }

    @POST
    @Path("/confirm")
    @Operation(summary = "Say that the worker is still coming (its worker, lead, dispatcher)")
    public SignUpDetails confirm(@PathParam("id") long id) {
        return confirmations.confirm(request.caller(), id, null);
    }

    @POST
    @Path("/unconfirm")
    @Operation(summary = "Take that back, so that the worker is asked again (lead, dispatcher)")
    public SignUpDetails unconfirm(@PathParam("id") long id) {
        return confirmations.takeBack(request.caller(), id);
    }

    @POST
    @Path("/admit")
    @Operation(summary = "Admit a pending worker (lead, dispatcher)")
    public SignUpDetails admit(@PathParam("id") long id, @RequestBody(required = false) MoveDetails details) {
        return moves.make(request.caller(), id, Move.ADMIT, details);
    }

    @POST
    @Path("/reject")
    @Operation(summary = "Reject a pending worker (lead, dispatcher)")
    public SignUpDetails reject(@PathParam("id") long id, @RequestBody(required = false) MoveDetails details) {
        return moves.make(request.caller(), id, Move.REJECT, details);
    }

    @POST
    @Path("/check-in")
    @Operation(summary = "Check in an admitted worker, or a no-show who came late (door, lead, dispatcher)")
    public SignUpDetails checkIn(@PathParam("id") long id, @RequestBody(required = false) MoveDetails details) {
        return moves.make(request.caller(), id, Move.CHECK_IN, details);
    }

    @POST
    @Path("/finish")
    @Operation(summary = "Finish a worker's shift (door, lead, dispatcher)")
    public SignUpDetails finish(@PathParam("id") long id, @RequestBody(required = false) MoveDetails details) {
        return moves.make(request.caller(), id, Move.FINISH, details);
    }

    @POST
    @Path("/no-show")
    @Operation(summary = "Mark an admitted worker as absent, which frees the place (lead, dispatcher)")
    public SignUpDetails noShow(@PathParam("id") long id, @RequestBody(required = false) MoveDetails details) {
        return moves.make(request.caller(), id, Move.NO_SHOW, details);
    }

    @POST
    @Path("/replace")
    @SuccessStatus(201)
    @Operation(summary = "Give this place to another worker (lead, dispatcher)")
    public SignUpDetails replace(@PathParam("id") long id, Placements.Replacement replacement) {
        return placements.replace(request.caller(), id, replacement);
    }

    @POST
    @Path("/correct")
    @Operation(summary = "Correct the times, the break or the rate, with a reason (lead, dispatcher)")
    public SignUpDetails correct(@PathParam("id") long id, WorkedTimes.Correction correction) {
        return workedTimes.correct(request.caller(), id, correction);
    }

    @POST
    @Path("/undo")
    @Operation(summary = "Take back the last step (lead, dispatcher)")
    public SignUpDetails undo(@PathParam("id") long id, @RequestBody(required = false) Undoing.Undo undo) {
        return undoing.undo(request.caller(), id, undo);
    }

    @POST
    @Path("/approve")
    @Operation(summary = "Confirm pay that is flagged for review (dispatcher)")
    public SignUpDetails approve(@PathParam("id") long id) {
        return workedTimes.approve(request.caller(), id);
    }

    @GET
    @Path("/punches")
    @Operation(summary = "List the scans and taps, in order of time (its worker, lead, dispatcher, bookkeeper)")
    public Page<Punch> punches(@PathParam("id") long id) {
        return workedTimes.punches(request.caller(), id);
    }

    @POST
    @Path("/punches/undo")
    @Operation(summary = "Take back the punches of somebody who did not work (lead, dispatcher)")
    public Page<Punch> undoPunches(@PathParam("id") long id) {
        return workedTimes.undoPunches(request.caller(), id);
    }

    @POST
    @Path("/leave")
    @Operation(summary = "End one's own check-in before the shift is over (its worker)")
    public SignUpDetails leave(@PathParam("id") long id) {
        return workedTimes.leave(request.caller(), id);
    }

    @GET
    @Path("/ticket")
    @Operation(summary = "Read the code for the door (its worker, lead, dispatcher)")
    @TokenNeeds(value = TokenRight.PLAN, secret = true)
    public Door.Ticket ticket(@PathParam("id") long id) {
        return door.ticket(request.caller(), id);
    }

    @GET
    @Path("/ticket.png")
    @Produces("image/png")
    @Operation(summary = "Read the code for the door as a QR code (its worker, lead, dispatcher)")
    @TokenNeeds(value = TokenRight.PLAN, secret = true)
    public byte[] qrCode(@PathParam("id") long id) {
        return door.ticket(request.caller(), id).png();
    }

    @GET
    @Path("/history")
    @Operation(summary = "List the changes to a sign-up (its worker, lead, dispatcher, bookkeeper)")
    public Page<HistoryEntry> history(@PathParam("id") long id, @BeanParam PageQuery page) {
        return rosters.history(request.caller(), id, page.paging());
    }

    @POST
    @Path("/override")
    @Operation(summary = "Keep a flagged sign-up, with a reason (dispatcher)")
    public SignUpDetails override(@PathParam("id") long id, Overrides.Justification justification) {
        return overrides.keep(request.caller(), id, justification);
    }

    @POST
    @Path("/hand-overs")
    @SuccessStatus(201)
    @Operation(summary = "Offer this place to somebody else, or propose a swap (its worker)")
    public HandOverDetails handOver(
            @PathParam("id") long id, @RequestBody(required = false) HandOvers.NewHandOver input) {
        return handOvers.offer(request.caller(), id, input);
    }

    @ApplicationScoped
    static class Lookup implements OrganizationLookup {
        @Inject
        JobReader jobs;

        @Inject
        SignUpRights signUps;

        @Override
        public long organizationOf(Caller caller, long id) {
            return jobs.organizationOf(signUps.jobOf(caller, Right.ORGANIZE, id));
        }
    }
}
