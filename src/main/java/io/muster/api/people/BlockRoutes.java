package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.TokenNeeds;
import io.muster.people.member.Blocks;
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
@Tag(name = "Eligibility")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
@TokenNeeds(TokenRight.MEMBERS)
public class BlockRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Blocks blocks;

    @GET
    @Path("/{id}/blocks")
    @Operation(summary = "List who is blocked, with those who have left (dispatcher)")
    public Page<Blocks.Block> blocked(@PathParam("id") long id, @BeanParam PageQuery page) {
        return blocks.list(request.caller(), id, page.paging());
    }

    @PUT
    @Path("/{id}/blocks/{accountId}")
    @Operation(summary = "Block a member or a former one (dispatcher)")
    public void block(@PathParam("id") long id, @PathParam("accountId") long accountId, Blocks.BlockEnd end) {
        blocks.block(request.caller(), id, accountId, end);
    }

    @DELETE
    @Path("/{id}/blocks/{accountId}")
    @Operation(summary = "Lift a block (dispatcher)")
    public void lift(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        blocks.lift(request.caller(), id, accountId);
    }
}
