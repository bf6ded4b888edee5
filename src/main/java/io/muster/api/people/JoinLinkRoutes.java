package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.people.joining.JoinLinks;
import io.muster.platform.Page;
import io.muster.platform.TokenRight;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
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

@Path("/organizations")
@Tag(name = "Members")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
@TokenNeeds(TokenRight.MEMBERS)
public class JoinLinkRoutes {
    @Inject
    ApiRequest request;

    @Inject
    JoinLinks links;

    @POST
    @Path("/{id}/join-links")
    @SuccessStatus(201)
    @Operation(summary = "Make a join link (dispatcher)")
    public JoinLinks.JoinLinkDetails create(
            @PathParam("id") long id, @RequestBody(required = false) JoinLinks.NewJoinLink terms) {
        return links.create(request.caller(), id, terms);
    }

    @GET
    @Path("/{id}/join-links")
    @Operation(summary = "List the join links, newest first (dispatcher)")
    @TokenNeeds(value = TokenRight.MEMBERS, secret = true)
    public Page<JoinLinks.JoinLinkDetails> list(@PathParam("id") long id, @BeanParam PageQuery page) {
        return links.list(request.caller(), id, page.paging());
    }

    @DELETE
    @Path("/{id}/join-links/{linkId}")
    @Operation(summary = "End a join link (dispatcher)")
    public void delete(@PathParam("id") long id, @PathParam("linkId") long linkId) {
        links.delete(request.caller(), id, linkId);
    }
}
