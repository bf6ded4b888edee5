package io.muster.api.system;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.PageQuery;
import io.muster.delivery.outbox.OutboxEntry;
import io.muster.delivery.outbox.OutboxState;
import io.muster.notification.webhook.Webhooks;
import io.muster.platform.Affected;
import io.muster.platform.Page;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/deliveries")
@Tag(name = "Partners")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class DeliveryRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Webhooks webhooks;

    @GET
    @Operation(summary = "List webhook deliveries, newest first (administrator)")
    public Page<OutboxEntry> list(
            @QueryParam("state") @Nullable OutboxState state,
            @QueryParam("webhookId") @Nullable Long webhookId,
            @BeanParam PageQuery page) {
        return webhooks.deliveries(request.caller(), state, webhookId, page.paging());
    }

    @GET
    @Path("/{id}")
    @Operation(summary = "Read a delivery with its payload (administrator)")
    public Webhooks.DeliveryDetails get(@PathParam("id") long id) {
        return webhooks.delivery(request.caller(), id);
    }

    @POST
    @Path("/{id}/retry")
    @Operation(summary = "Send a delivery now, also one that was sent before (administrator)")
    public OutboxEntry retry(@PathParam("id") long id) {
        return webhooks.sendAgain(request.caller(), id);
    }

    @DELETE
    @Path("/{id}")
    @Operation(summary = "Dismiss a failed delivery (administrator)")
    public void dismiss(@PathParam("id") long id) {
        webhooks.dismiss(request.caller(), id);
    }

    @POST
    @Path("/failed/retry")
    @Operation(summary = "Send every failed delivery again (administrator)")
    public Affected retryFailed() {
        return webhooks.retryFailed(request.caller());
    }

    @DELETE
    @Path("/failed")
    @Operation(summary = "Dismiss every failed delivery (administrator)")
    public Affected dismissFailed() {
        return webhooks.dismissFailed(request.caller());
    }
}
