package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.PageQuery;
import io.muster.people.account.AccountRoles;
import io.muster.people.account.Accounts;
import io.muster.people.account.Profile;
import io.muster.platform.Page;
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

@Path("/administrators")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Accounts")
@ApplicationScoped
public class AdministratorRoutes {
    @Inject
    AccountRoles accountRoles;

    @Inject
    ApiRequest request;

    @Inject
    Accounts accounts;

    @GET
    @Operation(summary = "List the administrators (administrator)")
    public Page<Profile> list(@BeanParam PageQuery page) {
        return accounts.administrators(request.caller(), page.paging());
    }

    @PUT
    @Path("/{accountId}")
    @Operation(summary = "Appoint an administrator (administrator)")
    public void appoint(@PathParam("accountId") long accountId) {
        accountRoles.setAdministrator(request.caller(), accountId, true);
    }

    @DELETE
    @Path("/{accountId}")
    @Operation(summary = "Remove an administrator, unless it is the last (administrator)")
    public void remove(@PathParam("accountId") long accountId) {
        accountRoles.setAdministrator(request.caller(), accountId, false);
    }
}
