package io.muster.api;

import io.muster.account.Accounts;
import io.muster.api.http.Call;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/administrators/{accountId}")
@Tag(name = "Accounts")
@ApplicationScoped
public class AdministratorRoutes {
    @Inject
    Call call;

    @Inject
    Accounts accounts;

    @PUT
    @Operation(summary = "Appoint an administrator (administrator)")
    public void appoint(@PathParam("accountId") long accountId) {
        accounts.setAdministrator(call.caller(), accountId, true);
    }

    @DELETE
    @Operation(summary = "Remove an administrator, unless it is the last (administrator)")
    public void remove(@PathParam("accountId") long accountId) {
        accounts.setAdministrator(call.caller(), accountId, false);
    }
}
