package io.muster.api.money;

import io.muster.api.http.ApiRequest;
import io.muster.money.payrun.PayCheck;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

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
    @Lane(Workload.EXPORTS)
    @Operation(
            summary =
                    "Check the pay of the workers for whom it has changed since the last check, or of all (administrator)")
    public PayCheck.PayReport run(@QueryParam("all") @Nullable Boolean all) {
        return check.run(request.caller(), Boolean.TRUE.equals(all));
    }
}
