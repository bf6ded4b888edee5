package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.people.account.factor.SecondFactors;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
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
public class SecondFactorRoutes {
    @Inject
    ApiRequest request;

    @Inject
    SecondFactors factors;

    @GET
    @Path("/{id}/second-factors")
    @Operation(summary = "List an account's second factors (self, administrator)")
    public SecondFactors.Factors list(@PathParam("id") long id) {
        return factors.of(request.caller(), id);
    }

    @DELETE
    @Path("/{id}/second-factors")
    @Operation(summary = "Remove all of them (self or administrator, fresh login)")
    public void removeAll(@PathParam("id") long id) {
        factors.remove(request.caller(), id, null);
    }

    @DELETE
    @Path("/{id}/second-factors/{factorId}")
    @Operation(summary = "Remove one (self or administrator, fresh login)")
    public void remove(@PathParam("id") long id, @PathParam("factorId") long factorId) {
        factors.remove(request.caller(), id, factorId);
    }
}
