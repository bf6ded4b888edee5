package io.muster.api.staffing;

import io.muster.api.http.ApiRequest;
import io.muster.staffing.allocation.PlacesCheck;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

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
    @Operation(summary = "Check that every job's places add up (administrator)")
    public PlacesCheck.PlacesReport run() {
        return check.run(request.caller());
    }
}
