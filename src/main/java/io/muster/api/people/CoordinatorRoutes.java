package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.TokenNeeds;
import io.muster.people.account.AccountRoles;
import io.muster.people.organization.Organizations;
import io.muster.platform.Page;
import io.muster.platform.TokenRight;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/organizations")
@Tag(name = "Organizations")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
@TokenNeeds(TokenRight.MEMBERS)
public class CoordinatorRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Organizations organizations;

    @Inject
    AccountRoles accountRoles;

    @GET
    @Path("/{id}/coordinators")
    @Operation(summary = "List coordinators (coordinator)")
    public Page<Organizations.Coordinator> coordinators(@PathParam("id") long id, @BeanParam PageQuery page) {
        return organizations.coordinators(request.caller(), id, page.paging());
    }

    @PUT
    @Path("/{id}/coordinators/{accountId}")
    @Operation(summary = "Appoint a coordinator (coordinator)")
    public void appoint(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        accountRoles.setCoordinator(request.caller(), id, accountId, true);
    }

    @DELETE
    @Path("/{id}/coordinators/{accountId}")
    @Operation(summary = "Remove a coordinator (coordinator)")
    public void remove(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        accountRoles.setCoordinator(request.caller(), id, accountId, false);
    }
}
