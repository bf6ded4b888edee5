package io.muster.api.staffing;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.TokenNeeds;
import io.muster.money.billing.SignOffs;
import io.muster.platform.TokenRight;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/jobs")
@Tag(name = "Pay")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(JobRoutes.Lookup.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PAY)
public class SignOffRoutes {
    @Inject
    ApiRequest request;

    @Inject
    SignOffs signOffs;

    @GET
    @Path("/{id}/sign-off")
    @Operation(summary = "Read a job's hours as its client sees them (dispatcher, bookkeeper)")
    public SignOffs.JobHours hours(@PathParam("id") long id) {
        return signOffs.of(request.caller(), id);
    }

    @POST
    @Path("/{id}/sign-off")
    @Operation(summary = "Record that the client has agreed to the hours (dispatcher, bookkeeper)")
    public SignOffs.JobHours sign(@PathParam("id") long id, SignOffs.Signature signature) {
        return signOffs.sign(request.caller(), id, signature);
    }
}
