package io.muster.api.system;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.PageQuery;
import io.muster.lock.HeldLock;
import io.muster.lock.LockAdministration;
import io.muster.platform.Page;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/locks")
@Tag(name = "Administration")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class LockRoutes {
    @Inject
    ApiRequest request;

    @Inject
    LockAdministration locks;

    @GET
    @Operation(summary = "List the leases that are held now (administrator)")
    public Page<HeldLock> list(@BeanParam PageQuery page) {
        return locks.held(request.caller(), page.paging());
    }

    @DELETE
    @Path("/{name}")
    @Operation(summary = "Force the release of a lock (administrator)")
    public void release(@PathParam("name") String name) {
        locks.forceRelease(request.caller(), name);
    }
}
