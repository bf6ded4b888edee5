package io.muster.api.people;

import io.muster.api.http.Anyone;
import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.people.joining.Invitations;
import io.muster.people.organization.OrganizationDraft;
import io.muster.people.organization.Organizations;
import io.muster.platform.Accepted;
import io.muster.platform.Page;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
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

@Path("/organizations")
@Tag(name = "Organizations")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
public class OrganizationRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Organizations organizations;

    @Inject
    Invitations invitations;

    @POST
    @SuccessStatus(201)
    @Operation(summary = "Create an organization (administrator)")
    public Organizations.OrganizationDetails create(OrganizationDraft draft) {
        return organizations.create(request.caller(), draft, request.language());
    }

    @GET
    @Anyone
    @Operation(summary = "List organizations")
    public Page<Organizations.OrganizationDetails> list(@BeanParam PageQuery page) {
        return organizations.list(page.paging());
    }

    @GET
    @Path("/{id}")
    @Anyone
    @Operation(summary = "Read an organization")
    public Organizations.OrganizationDetails get(@PathParam("id") long id) {
        return organizations.get(id);
    }

    @PATCH
    @Path("/{id}")
    @Operation(summary = "Change an organization's name, zone, reply address or slug (coordinator)")
    public Organizations.OrganizationDetails edit(
            @PathParam("id") long id, @Schema(implementation = OrganizationDraft.class) ObjectNode changes) {
        return organizations.edit(request.caller(), id, changes);
    }

    @POST
    @Path("/{id}/invitations")
    @SuccessStatus(202)
    @Operation(summary = "Invite a worker by mail (dispatcher)")
    public Accepted invite(@PathParam("id") long id, Invitations.Invitation invitation) {
        return invitations.invite(request.caller(), id, invitation);
    }

    @DELETE
    @Path("/{id}/invitations/{email}")
    @Operation(summary = "Withdraw an invitation (dispatcher)")
    public void withdraw(@PathParam("id") long id, @PathParam("email") String email) {
        invitations.withdraw(request.caller(), id, email);
    }
}
