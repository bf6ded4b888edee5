package io.muster.api.money;

import io.muster.api.http.ApiRequest;
import io.muster.money.payrun.PayCheck;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/pay-check")
@Tag(name = "Administration")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class PayCheckRoutes {

    @Inject
    ApiRequest request;

    @Inject
    PayCheck check;

    @GET
    @Operation(summary = "Check that every worker's pay adds up (administrator)")
    public PayCheck.PayReport run() {
        return check.run(request.caller());
    }
}
