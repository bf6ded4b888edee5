package io.muster.api.staffing;

import io.muster.api.http.ApiRequest;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.staffing.allocation.PlacesCheck;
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

@Path("/places-check")
@Tag(name = "Administration")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class PlacesCheckRoutes {
    @Inject
    ApiRequest request;

    @Inject
    PlacesCheck check;

    @GET
    @Lane(Workload.EXPORTS)
    @Operation(
            summary = "Check the places of the jobs that have changed since the last check, or of all (administrator)")
    public PlacesCheck.PlacesReport run(@QueryParam("all") @Nullable Boolean all) {
        return check.run(request.caller(), Boolean.TRUE.equals(all));
    }
}
