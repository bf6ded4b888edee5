package io.muster.api.system;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.PageQuery;
import io.muster.cache.CacheStatistics;
import io.muster.cache.Caches;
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

@Path("/caches")
@Tag(name = "Administration")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class CacheRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Caches caches;

    @GET
    @Operation(summary = "Read this node's cache counters and hottest keys (administrator)")
    public Page<CacheStatistics> list(@BeanParam PageQuery page) {
        return caches.statistics(request.caller(), page.paging());
    }

    @DELETE
    @Operation(summary = "Empty every cache (administrator)")
    public void evictAll() {
        caches.evictAll(request.caller());
    }

    @DELETE
    @Path("/{name}/{key}")
    @Operation(summary = "Evict one key (administrator)")
    public void evict(@PathParam("name") String name, @PathParam("key") String key) {
        caches.evict(request.caller(), name, key);
    }
}
