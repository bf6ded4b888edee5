package io.muster.api.system;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.SuccessStatus;
import io.muster.delivery.trial.TestMessages;
import io.muster.platform.Accepted;
import io.muster.platform.text.Language;
import io.muster.platform.upkeep.ProductionCheck;
import io.muster.platform.upkeep.Readiness;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/production-check")
@Tag(name = "Administration")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class ProductionCheckRoutes {
    @Inject
    ApiRequest request;

    @Inject
    ProductionCheck check;

    @Inject
    TestMessages messages;

    @GET
    @Operation(summary = "Say what stands between this installation and production (administrator)")
    public Readiness run() {
        return check.run(request.caller(), Language.ENGLISH);
    }

    @POST
    @Path("/messages")
    @SuccessStatus(202)
    @Operation(summary = "Send a test mail or SMS (administrator)")
    public Accepted send(TestMessages.TestMessage message) {
        return messages.send(request.caller(), message, request.language());
    }
}
