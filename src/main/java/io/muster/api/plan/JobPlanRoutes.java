package io.muster.api.plan;

import io.muster.allocation.ballot.Ballots;
import io.muster.allocation.crew.Crew;
import io.muster.allocation.crew.Crews;
import io.muster.allocation.handover.HandOver;
import io.muster.allocation.handover.HandOverBoard;
import io.muster.api.http.Answers;
import io.muster.api.http.Anyone;
import io.muster.api.http.Call;
import io.muster.api.http.MayCreate;
import io.muster.api.http.PageQuery;
import io.muster.job.JobDraft;
import io.muster.planning.PlanResult;
import io.muster.planning.SeriesEdits;
import io.muster.platform.Page;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import tools.jackson.databind.node.ObjectNode;

@Path("/jobs")
@Tag(name = "Planning")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class JobPlanRoutes {
    @Inject
    Call call;

    @Inject
    SeriesEdits series;

    @Inject
    Ballots ballots;

    @Inject
    Crews crews;

    @Inject
    HandOverBoard handOvers;

    @PATCH
    @Path("/{id}/and-later")
    @Operation(summary = "Change the given fields of a job and of the later ones in its series (coordinator)")
    public PlanResult editSeries(
            @PathParam("id") long id, @Schema(implementation = JobDraft.class) ObjectNode changes) {
        return series.edit(call.caller(), id, changes);
    }

    @GET
    @Path("/{id}/ballot")
    @Anyone
    @Operation(summary = "List a ballot's entries in the drawn order")
    public Page<Ballots.BallotEntry> ballot(@PathParam("id") long id, @BeanParam PageQuery page) {
        return ballots.of(call::callerIfAny, id, page.paging());
    }

    @POST
    @Path("/{id}/crews")
    @Answers(201)
    @MayCreate
    @Operation(summary = "Start a crew, and lead it; 200 if the caller is gathering one already")
    public Crew startCrew(@PathParam("id") long id, Crews.NewCrew crew) {
        return call.answer(crews.start(call.caller(), id, crew));
    }

    @GET
    @Path("/{id}/hand-overs")
    @Operation(summary = "List a job's open hand-overs")
    public Page<HandOver> handOvers(@PathParam("id") long id, @BeanParam PageQuery page) {
        return handOvers.on(call.caller(), id, page.paging());
    }
}
