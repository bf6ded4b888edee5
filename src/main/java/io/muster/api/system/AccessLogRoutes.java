package io.muster.api.system;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.PageQuery;
import io.muster.people.access.AccessLog;
import io.muster.platform.Page;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/access-log")
@Tag(name = "Administration")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class AccessLogRoutes {
    @Inject
    ApiRequest request;

    @Inject
    AccessLog log;

    @GET
    @Operation(summary = "Read the installation's access log, newest first (administrator)")
    public Page<AccessLog.Access> list(
            @QueryParam("action") @Nullable String action,
            @QueryParam("accountId") @Nullable Long accountId,
            @BeanParam PageQuery page) {
        return log.all(request.caller(), new AccessLog.Filter(action, accountId), page.paging());
    }
}
