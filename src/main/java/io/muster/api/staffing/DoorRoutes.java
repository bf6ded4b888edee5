package io.muster.api.staffing;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.TokenNeeds;
import io.muster.attendance.door.Door;
import io.muster.attendance.roster.Rosters;
import io.muster.platform.TokenRight;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/jobs")
@Tag(name = "Sign-ups")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(JobRoutes.Lookup.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PLAN)
public class DoorRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Door door;

    @POST
    @Path("/{id}/check-ins")
    @Operation(summary = "Check a worker in by their scanned code (door, lead, dispatcher)")
    public Rosters.RosterEntry checkIn(@PathParam("id") long id, Door.Ticket ticket) {
        return door.checkIn(request.caller(), id, ticket);
    }

    @POST
    @Path("/{id}/check-outs")
    @Operation(summary = "Check a worker out by their scanned code (door, lead, dispatcher)")
    public Rosters.RosterEntry checkOut(@PathParam("id") long id, Door.CheckOut checkOut) {
        return door.checkOut(request.caller(), id, checkOut);
    }
}
