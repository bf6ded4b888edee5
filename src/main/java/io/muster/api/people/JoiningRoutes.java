package io.muster.api.people;

import io.muster.api.http.Anyone;
import io.muster.api.http.ApiRequest;
import io.muster.api.http.SuccessStatus;
import io.muster.people.joining.Joining;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.ClientAddress;
import io.muster.platform.http.Lane;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/join-links")
@Tag(name = "Members")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class JoiningRoutes {
    @Inject
    ApiRequest request;

    @Inject
    ClientAddress client;

    @Inject
    Joining joining;

    @POST
    @Path("/confirm")
    @Anyone
    @SuccessStatus(201)
    @Lane(Workload.PASSWORDS)
    @Operation(summary = "Join with a join link, as a new account or with a login")
    public Joining.Joined confirm(Joining.Joiner joiner) {
        return joining.join(request.personIfAny(), client.get(), joiner, request.language());
    }
}
