package io.muster.api.staffing;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.TokenNeeds;
import io.muster.attendance.roster.Colleagues;
import io.muster.platform.TokenRight;
import io.muster.staffing.eligibility.EligibilityPreview;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/jobs")
@Tag(name = "Eligibility")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(JobRoutes.Lookup.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PLAN)
public class EligibilityRoutes {

    @Inject
    Colleagues colleagues;

    @Inject
    ApiRequest request;

    @Inject
    EligibilityPreview eligibilityPreview;

    @GET
    @Path("/{id}/eligibility")
    @Operation(summary = "Ask whether the caller, or for a coordinator a member, may take the job")
    public EligibilityPreview.Verdict ask(@PathParam("id") long id, @QueryParam("workerId") @Nullable Long workerId) {
        return eligibilityPreview.of(
                request.caller(),
                id,
                Objects.requireNonNullElse(workerId, request.caller().accountId()));
    }

    @POST
    @Path("/{id}/answers")
    @Operation(summary = "Give the birth date and the answers that the job needs, and so join its organization")
    public EligibilityPreview.Verdict declare(@PathParam("id") long id, EligibilityPreview.Declaration declaration) {
        return eligibilityPreview.declare(request.caller(), id, declaration);
    }

    @GET
    @Path("/{id}/colleagues")
    @Operation(summary = "Read who else has a place, if the organization shows names to the caller")
    public Colleagues.ColleagueNames colleagues(@PathParam("id") long id) {
        return colleagues.of(request.caller(), id);
    }
}
