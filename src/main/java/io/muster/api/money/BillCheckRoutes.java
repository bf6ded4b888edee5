package io.muster.api.money;

import io.muster.api.http.ApiRequest;
import io.muster.money.billing.BillCheck;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/bill-check")
@Tag(name = "Administration")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class BillCheckRoutes {
    @Inject
    ApiRequest request;

    @Inject
    BillCheck check;

    @GET
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Check that every bill adds up, and that no difference is lost (administrator)")
    public BillCheck.BillReport run() {
        return check.run(request.caller());
    }
}
