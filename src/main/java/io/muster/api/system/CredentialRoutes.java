package io.muster.api.system;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForScopedTokens;
import io.muster.api.http.MayCreate;
import io.muster.api.http.PageQuery;
import io.muster.delivery.partner.Credentials;
import io.muster.delivery.partner.Credentials.CredentialDetails;
import io.muster.delivery.partner.PartnerLogin;
import io.muster.platform.Page;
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
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/credentials")
@Tag(name = "Partners")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class CredentialRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Credentials credentials;

    @GET
    @Operation(summary = "List credentials, without their secrets (administrator)")
    public Page<CredentialDetails> list(@BeanParam PageQuery page) {
        return credentials.list(request.caller(), page.paging());
    }

    @PUT
    @Path("/{name}")
    @MayCreate
    @Operation(summary = "Set a partner login; 201 if it is new (administrator)")
    public CredentialDetails put(@PathParam("name") String name, PartnerLogin login) {
        return request.answer(credentials.put(request.caller(), name, login));
    }

    @GET
    @Path("/{name}")
    @Operation(summary = "Read a credential's state (administrator)")
    public CredentialDetails get(@PathParam("name") String name) {
        return credentials.get(request.caller(), name);
    }

    @DELETE
    @Path("/{name}")
    @Operation(summary = "Remove a credential (administrator)")
    public void delete(@PathParam("name") String name) {
        credentials.delete(request.caller(), name);
    }

    @GET
    @Path("/{name}/token")
    @ForScopedTokens
    @Lane(value = Workload.PARTNERS, name = "{name}")
    @Operation(summary = "Get the partner's current token (administrator, or a token scoped to the credential)")
    public Credentials.PartnerToken token(@PathParam("name") String name) {
        return credentials.token(request.caller(), name);
    }

    @POST
    @Path("/{name}/refresh")
    @Lane(value = Workload.PARTNERS, name = "{name}")
    @Operation(summary = "Log in at the partner now (administrator)")
    public CredentialDetails refresh(@PathParam("name") String name) {
        return credentials.refreshNow(request.caller(), name);
    }
}
