package io.muster.api.staffing;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.MemberQuery;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.attendance.door.Position;
import io.muster.attendance.door.SiteCodes;
import io.muster.people.member.Member;
import io.muster.platform.Page;
import io.muster.platform.TokenRight;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.staffing.allocation.Placements;
import io.muster.staffing.planning.Candidates;
import io.muster.staffing.planning.UrgentCalls;
import io.muster.staffing.signup.CallStore;
import io.muster.staffing.signup.Moves;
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
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/jobs")
@Tag(name = "The day")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(JobRoutes.Lookup.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PLAN)
public class DayRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Candidates candidates;

    @Inject
    Placements placements;

    @Inject
    UrgentCalls calls;

    @Inject
    SiteCodes siteCodes;

    @GET
    @Path("/{id}/candidates")
    @Lane(Workload.REPORTS)
    @Operation(summary = "List the members who are free and pass the rules, the best first (lead, dispatcher)")
    public Page<Member> candidates(@PathParam("id") long id, @BeanParam MemberQuery query, @BeanParam PageQuery page) {
        return candidates.of(request.caller(), id, query.filter(), query.sort(), page.paging());
    }

    @POST
    @Path("/{id}/placements")
    @SuccessStatus(201)
    @Operation(
            summary = "Put several members on the job, all or none (lead, dispatcher)",
            description = "409: job-full, already-signed-up, overlap or not-eligible.")
    public Moves.ChangedSignUps place(@PathParam("id") long id, Placements.Placement placement) {
        return placements.place(request.caller(), id, placement);
    }

    @POST
    @Path("/{id}/calls")
    @SuccessStatus(201)
    @Lane(Workload.MESSAGES)
    @Operation(
            summary = "Call the candidates at once; the first to sign up have the places (lead, dispatcher)",
            description = "409: nothing-open, nobody-free or not-open.")
    public UrgentCalls.Called call(@PathParam("id") long id, @RequestBody(required = false) UrgentCalls.NewCall call) {
        return calls.call(request.caller(), id, call);
    }

    @GET
    @Path("/{id}/calls")
    @Operation(summary = "List the job's urgent calls (lead, dispatcher, bookkeeper)")
    public Page<CallStore.Call> calls(@PathParam("id") long id, @BeanParam PageQuery page) {
        return page.paging().sortedById(calls.on(request.caller(), id), CallStore.Call::id);
    }

    @DELETE
    @Path("/{id}/calls/{callId}")
    @Operation(summary = "End an urgent call (lead, dispatcher)")
    public void endCall(@PathParam("id") long id, @PathParam("callId") long callId) {
        calls.end(request.caller(), id, callId);
    }

    @GET
    @Path("/{id}/site-code")
    @Operation(
            summary =
                    "Read the code that workers scan at the site: for a screen (door, lead, dispatcher), or to print (lead, dispatcher)",
            description = "409: no-self-check-in.")
    @TokenNeeds(value = TokenRight.PLAN, secret = true)
    public SiteCodes.SiteCode siteCode(
            @PathParam("id") long id,
            @QueryParam("printed") @Nullable Boolean printed,
            @QueryParam("latitude") @Nullable Double latitude,
            @QueryParam("longitude") @Nullable Double longitude) {
        Position site = Position.of(latitude, longitude);
        return site != null || Boolean.TRUE.equals(printed)
                ? siteCodes.toPrint(request.caller(), id, site)
                : siteCodes.forAScreen(request.caller(), id);
    }
}
