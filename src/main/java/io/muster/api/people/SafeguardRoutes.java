package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.TokenNeeds;
import io.muster.people.access.AccessLog;
import io.muster.people.account.SafeguardEdits;
import io.muster.people.organization.Organizations;
import io.muster.people.organization.Safeguards;
import io.muster.platform.Page;
import io.muster.platform.TokenRight;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

@Path("/organizations")
@Tag(name = "Organizations")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class SafeguardRoutes {
    @Inject
    ApiRequest request;

    @Inject
    SafeguardEdits safeguards;

    @Inject
    AccessLog log;

    @Inject
    Organizations organizations;

    @GET
    @Path("/{id}/safeguards")
    @ForOrganizationTokens(OrganizationLookup.Itself.class)
    @TokenNeeds(TokenRight.READ)
    @Operation(summary = "Read what the organization asks of its staff (coordinator)")
    public Safeguards get(@PathParam("id") long id) {
        return safeguards.of(request.caller(), id);
    }

    @PATCH
    @Path("/{id}/safeguards")
    @Operation(summary = "Require a second factor or a second person (coordinator; to end one, a fresh login)")
    public Safeguards edit(@PathParam("id") long id, @Schema(implementation = Safeguards.class) ObjectNode changes) {
        return safeguards.edit(request.caller(), id, changes);
    }

    @GET
    @Path("/{id}/access-log")
    @ForOrganizationTokens(OrganizationLookup.Itself.class)
    @TokenNeeds(TokenRight.READ)
    @Operation(summary = "Read the organization's access log, newest first (coordinator)")
    public Page<AccessLog.Access> accessLog(
            @PathParam("id") long id,
            @QueryParam("action") @Nullable String action,
            @QueryParam("accountId") @Nullable Long accountId,
            @BeanParam PageQuery page) {
        return log.of(
                request.caller(), organizations.get(id).id(), new AccessLog.Filter(action, accountId), page.paging());
    }
}
