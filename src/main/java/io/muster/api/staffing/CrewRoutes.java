package io.muster.api.staffing;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.TokenNeeds;
import io.muster.platform.Caller;
import io.muster.platform.TokenRight;
import io.muster.staffing.allocation.crew.CrewDetails;
import io.muster.staffing.allocation.crew.Crews;
import io.muster.staffing.job.JobReader;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/crews")
@Tag(name = "Crews")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(CrewRoutes.Lookup.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PLAN)
public class CrewRoutes {
    @Inject
    ApiRequest apiRequest;

    @Inject
    Crews crews;

    @POST
    @Path("/join")
    @Operation(summary = "Join a crew by its token, and so agree to be signed up with it")
    public CrewDetails join(Crews.CrewToken token) {
        return crews.join(apiRequest.caller(), token);
    }

    @GET
    @Path("/{id}")
    @Operation(summary = "Read a crew (its members, lead, dispatcher)")
    @TokenNeeds(value = TokenRight.PLAN, secret = true)
    public CrewDetails get(@PathParam("id") long id) {
        return crews.get(apiRequest.caller(), id);
    }

    @POST
    @Path("/{id}/sign-up")
    @Operation(summary = "Sign the whole crew up, or nobody (its leader)")
    public CrewDetails signUp(@PathParam("id") long id, @RequestBody(required = false) Crews.CrewRequest request) {
        return crews.signUp(apiRequest.caller(), id, request);
    }

    @DELETE
    @Path("/{id}/members/{accountId}")
    @Operation(summary = "Leave a crew that has not signed up; without its leader it ends (the member, its leader)")
    public void remove(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        crews.remove(apiRequest.caller(), id, accountId);
    }

    @ApplicationScoped
    static class Lookup implements OrganizationLookup {
        @Inject
        JobReader jobs;

        @Inject
        Crews crews;

        @Override
        public long organizationOf(Caller caller, long id) {
            return jobs.organizationOf(crews.get(caller, id).jobId());
        }
    }
}
