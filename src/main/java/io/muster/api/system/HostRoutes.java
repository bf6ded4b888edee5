package io.muster.api.system;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.MayCreate;
import io.muster.api.http.PageQuery;
import io.muster.delivery.partner.HostKey;
import io.muster.delivery.partner.Hosts;
import io.muster.platform.Page;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/hosts")
@Tag(name = "Partners")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class HostRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Hosts hosts;

    @GET
    @Operation(summary = "List the directory of hosts (administrator)")
    public Page<Hosts.Host> list(@BeanParam PageQuery page) {
        return hosts.list(request.caller(), page.paging());
    }

    @PUT
    @Path("/{environment}/{service}")
    @MayCreate
    @Operation(summary = "Set a service's base URL; 201 if it is new (administrator)")
    public Hosts.Host put(
            @PathParam("environment") String environment,
            @PathParam("service") String service,
            Hosts.HostAddress address) {
        return request.answer(hosts.put(request.caller(), new HostKey(environment, service), address));
    }

    @GET
    @Path("/{environment}/{service}")
    @Operation(summary = "Read a service's base URL (administrator)")
    public Hosts.Host get(@PathParam("environment") String environment, @PathParam("service") String service) {
        return hosts.get(request.caller(), new HostKey(environment, service));
    }

    @DELETE
    @Path("/{environment}/{service}")
    @Operation(summary = "Remove a host (administrator)")
    public void delete(@PathParam("environment") String environment, @PathParam("service") String service) {
        hosts.delete(request.caller(), new HostKey(environment, service));
    }
}
