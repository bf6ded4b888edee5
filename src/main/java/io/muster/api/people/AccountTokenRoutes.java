package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.people.account.ApiTokens;
import io.muster.people.account.Tokens;
import io.muster.platform.Affected;
import io.muster.platform.Page;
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
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/accounts")
@Tag(name = "Accounts")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class AccountTokenRoutes {
    @Inject
    ApiRequest apiRequest;

    @Inject
    ApiTokens apiTokens;

    @Inject
    Tokens tokens;

    @POST
    @Path("/{id}/tokens")
    @SuccessStatus(201)
    @Operation(summary = "Create an API token (self, administrator)")
    public ApiTokens.NewToken createToken(@PathParam("id") long id, ApiTokens.TokenRequest request) {
        return apiTokens.create(apiRequest.caller(), id, request);
    }

    @GET
    @Path("/{id}/tokens")
    @Operation(summary = "List an account's logins and API tokens (self, administrator)")
    public Page<Tokens.TokenDetails> tokens(@PathParam("id") long id, @BeanParam PageQuery page) {
        return tokens.list(apiRequest.caller(), id, page.paging());
    }

    @DELETE
    @Path("/{id}/tokens")
    @Operation(summary = "Revoke all API tokens (self, administrator)")
    public Affected revokeAll(@PathParam("id") long id) {
        return apiTokens.revokeAll(apiRequest.caller(), id);
    }

    @DELETE
    @Path("/{id}/tokens/{tokenId}")
    @Operation(summary = "Revoke a token (self, administrator)")
    public void revoke(@PathParam("id") long id, @PathParam("tokenId") long tokenId) {
        tokens.revoke(apiRequest.caller(), id, tokenId);
    }
}
