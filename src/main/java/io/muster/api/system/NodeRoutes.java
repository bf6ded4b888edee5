package io.muster.api.system;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.PageQuery;
import io.muster.lock.Nodes;
import io.muster.platform.Page;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/nodes")
@Tag(name = "Administration")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class NodeRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Nodes nodes;

    @GET
    @Operation(summary = "List the cluster's nodes (administrator)")
    public Page<Nodes.NodeDetails> list(@BeanParam PageQuery page) {
        return nodes.list(request.caller(), page.paging());
    }
}
