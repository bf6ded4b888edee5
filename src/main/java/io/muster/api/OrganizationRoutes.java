package io.muster.api;

import io.muster.account.AccountMails;
import io.muster.account.Name;
import io.muster.account.Organizations;
import io.muster.api.http.Answers;
import io.muster.api.http.Anyone;
import io.muster.api.http.Call;
import io.muster.api.http.PageQuery;
import io.muster.platform.Accepted;
import io.muster.platform.Page;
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
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/organizations")
@Tag(name = "Organizations")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class OrganizationRoutes {
    @Inject
    Call call;

    @Inject
    Organizations organizations;

    @Inject
    AccountMails mails;

    @POST
    @Answers(201)
    @Operation(summary = "Create an organization (administrator)")
    public Organizations.OrganizationDetails create(Name name) {
        return organizations.create(call.caller(), name);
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

    @GET
    @Path("/{id}/coordinators")
    @Operation(summary = "List coordinators (coordinator)")
    public Page<Organizations.Coordinator> coordinators(@PathParam("id") long id, @BeanParam PageQuery page) {
        return organizations.coordinators(call.caller(), id, page.paging());
    }

    @PUT
    @Path("/{id}/coordinators/{accountId}")
    @Operation(summary = "Appoint a coordinator (coordinator)")
    public void appoint(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        organizations.setCoordinator(call.caller(), id, accountId, true);
    }

    @DELETE
    @Path("/{id}/coordinators/{accountId}")
    @Operation(summary = "Remove a coordinator (coordinator)")
    public void remove(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        organizations.setCoordinator(call.caller(), id, accountId, false);
    }

    @POST
    @Path("/{id}/invitations")
    @Answers(202)
    @Operation(summary = "Invite a worker by mail (coordinator)")
    public Accepted invite(@PathParam("id") long id, AccountMails.Invitation invitation) {
        return mails.invite(call.caller(), id, invitation);
    }
}
