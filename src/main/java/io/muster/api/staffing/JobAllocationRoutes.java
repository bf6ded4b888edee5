package io.muster.api.staffing;

import io.muster.api.http.Anyone;
import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.MayCreate;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.platform.Page;
import io.muster.platform.TokenRight;
import io.muster.staffing.allocation.ballot.Ballots;
import io.muster.staffing.allocation.crew.CrewDetails;
import io.muster.staffing.allocation.crew.Crews;
import io.muster.staffing.allocation.handover.HandOverDetails;
import io.muster.staffing.allocation.handover.HandOverReader;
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

@Path("/jobs")
@Tag(name = "Planning")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(JobRoutes.Lookup.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PLAN)
public class JobAllocationRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Ballots ballots;

    @Inject
    Crews crews;

    @Inject
    HandOverReader handOvers;

    @GET
    @Path("/{id}/ballot")
    @Anyone
    @Operation(summary = "List a ballot's entries in the drawn order")
    public Page<Ballots.BallotEntry> ballot(@PathParam("id") long id, @BeanParam PageQuery page) {
        return ballots.of(request::callerIfAny, id, page.paging());
    }

    @GET
    @Path("/{id}/ballot/ticket")
    @Operation(summary = "Read the ticket that stands for the caller in a ballot")
    public Ballots.BallotTicket ballotTicket(@PathParam("id") long id) {
        return ballots.ticket(request.caller(), id);
    }

    @POST
    @Path("/{id}/crews")
    @SuccessStatus(201)
    @MayCreate
    @Operation(summary = "Start a crew, and lead it; 200 if the caller is gathering one already")
    public CrewDetails startCrew(@PathParam("id") long id, @RequestBody(required = false) Crews.NewCrew crew) {
        return request.answer(crews.start(request.caller(), id, crew));
    }

    @GET
    @Path("/{id}/hand-overs")
    @Operation(summary = "List a job's open hand-overs")
    public Page<HandOverDetails> handOvers(@PathParam("id") long id, @BeanParam PageQuery page) {
        return handOvers.on(request.caller(), id, page.paging());
    }
}
