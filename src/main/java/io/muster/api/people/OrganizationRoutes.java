package io.muster.api.people;

import io.muster.api.http.Anyone;
import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.notification.notice.Announcements;
import io.muster.people.joining.Invitations;
import io.muster.people.organization.Logos;
import io.muster.people.organization.OrganizationDraft;
import io.muster.people.organization.Organizations;
import io.muster.platform.Accepted;
import io.muster.platform.Page;
import io.muster.platform.TokenRight;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.BodyLimit;
import io.muster.platform.http.Lane;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDate;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

@Path("/organizations")
@Tag(name = "Organizations")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PLAN)
public class OrganizationRoutes {
    @Inject
    Logos logos;

    @Inject
    Announcements announcements;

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
    @Operation(summary = "Change an organization's name, features, look or other settings (coordinator)")
    public Organizations.OrganizationDetails edit(
            @PathParam("id") long id, @Schema(implementation = OrganizationDraft.class) ObjectNode changes) {
        return organizations.edit(request.caller(), id, changes);
    }

    @PUT
    @Path("/{id}/logo")
    @Consumes(MediaType.WILDCARD)
    @Lane(Workload.IMPORTS)
    @BodyLimit(megabytes = 10)
    @Operation(summary = "Set the logo from a PNG, JPEG or GIF (coordinator)")
    public Organizations.OrganizationDetails putLogo(@PathParam("id") long id, InputStream file) throws IOException {
        return logos.put(request.caller(), id, request.file(file));
    }

    @DELETE
    @Path("/{id}/logo")
    @Operation(summary = "Remove the logo (coordinator)")
    public void deleteLogo(@PathParam("id") long id) {
        logos.delete(request.caller(), id);
    }

    @GET
    @Path("/{id}/announcement")
    @Lane(Workload.REPORTS)
    @Operation(summary = "Write the open jobs of some days as a text for a chat group (lead)")
    public Announcements.Announcement announcement(
            @PathParam("id") long id,
            @QueryParam("from") @Nullable LocalDate from,
            @QueryParam("to") @Nullable LocalDate to) {
        return announcements.of(request.caller(), id, from, to, request.language());
    }

    @POST
    @Path("/{id}/invitations")
    @SuccessStatus(202)
    @Operation(summary = "Invite a worker by mail (dispatcher)")
    @TokenNeeds(TokenRight.MEMBERS)
    public Accepted invite(@PathParam("id") long id, Invitations.Invitation invitation) {
        return invitations.invite(request.caller(), id, invitation);
    }

    @DELETE
    @Path("/{id}/invitations/{email}")
    @Operation(summary = "Withdraw an invitation (dispatcher)")
    @TokenNeeds(TokenRight.MEMBERS)
    public void withdraw(@PathParam("id") long id, @PathParam("email") String email) {
        invitations.withdraw(request.caller(), id, email);
    }
}
