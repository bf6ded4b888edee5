package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.Downloads;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.TokenNeeds;
import io.muster.files.exports.OrganizationExport;
import io.muster.people.retention.Farewells;
import io.muster.people.retention.Retentions;
import io.muster.platform.Page;
import io.muster.platform.TokenRight;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/organizations")
@Tag(name = "Organizations")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class RetentionRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Retentions retentions;

    @Inject
    Farewells farewells;

    @Inject
    OrganizationExport exports;

    @GET
    @Path("/{id}/retention")
    @ForOrganizationTokens(OrganizationLookup.Itself.class)
    @TokenNeeds(TokenRight.READ)
    @Operation(summary = "Read the periods, and who is to be forgotten (coordinator)")
    public Retentions.Outlook get(@PathParam("id") long id) {
        return retentions.of(request.caller(), id);
    }

    @PUT
    @Path("/{id}/retention")
    @Lane(Workload.MESSAGES)
    @Operation(summary = "Set the periods, or preview them (coordinator)")
    public Retentions.Outlook put(
            @PathParam("id") long id, @QueryParam("dryRun") @Nullable Boolean dryRun, Retentions.Periods periods) {
        request.requireBody();
        return retentions.put(request.caller().onADryRun(dryRun), id, periods);
    }

    @GET
    @Path("/{id}/farewells")
    @ForOrganizationTokens(OrganizationLookup.Itself.class)
    @TokenNeeds(TokenRight.READ)
    @Operation(summary = "List everybody who is to be forgotten (coordinator)")
    public Page<Farewells.Farewell> farewells(@PathParam("id") long id, @BeanParam PageQuery page) {
        return farewells.pending(request.caller(), id, page.paging());
    }

    @DELETE
    @Path("/{id}/farewells/{accountId}")
    @Operation(summary = "Stay a member (self, coordinator)")
    public void stay(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        farewells.stay(request.caller(), id, accountId);
    }

    @POST
    @Path("/{id}/close")
    @Lane(Workload.MESSAGES)
    @Operation(summary = "Close an event or the organization in 30 days, or preview that (coordinator)")
    public Retentions.Outlook close(
            @PathParam("id") long id,
            @QueryParam("dryRun") @Nullable Boolean dryRun,
            @RequestBody(required = false) Retentions.Closing closing) {
        return retentions.close(request.caller().onADryRun(dryRun), id, closing);
    }

    @DELETE
    @Path("/{id}/close")
    @Operation(summary = "Take a closing back (coordinator)")
    public void stayOpen(@PathParam("id") long id) {
        retentions.stayOpen(request.caller(), id);
    }

    @GET
    @Path("/{id}/export.zip")
    @Lane(Workload.EXPORTS)
    @Produces(OrganizationExport.TYPE)
    @Operation(summary = "Download all that the organization has (coordinator)")
    public Response export(@PathParam("id") long id) {
        return Downloads.zip(exports.of(request.caller(), id));
    }
}
