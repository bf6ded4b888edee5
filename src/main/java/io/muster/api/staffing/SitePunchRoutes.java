package io.muster.api.staffing;

import io.muster.api.http.ApiRequest;
import io.muster.attendance.door.SelfCheckIns;
import io.muster.staffing.signup.SignUpDetails;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/site-punches")
@Tag(name = "The day")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class SitePunchRoutes {
    @Inject
    ApiRequest request;

    @Inject
    SelfCheckIns checkIns;

    @POST
    @Operation(
            summary = "Check in or out by a site's code, on the caller's shift that is due",
            description = "409: site-code-expired or no-shift-due.")
    public SignUpDetails punch(SelfCheckIns.SitePunch punch) {
        return checkIns.punch(request.caller(), punch);
    }
}
