package io.muster.api.people;

import io.muster.api.http.Anyone;
import io.muster.delivery.push.PushKey;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/push-key")
@Tag(name = "Accounts")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class PushKeyRoutes {
    @Inject
    PushKey key;

    @GET
    @Anyone
    @Operation(summary = "Read the VAPID public key, which a browser subscribes with")
    public PushKey.PublicPushKey get() {
        return key.published();
    }
}
