package io.muster.api.system;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.notification.webhook.Webhook;
import io.muster.notification.webhook.Webhooks;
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
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/webhooks")
@Tag(name = "Partners")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class WebhookRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Webhooks webhooks;

    @POST
    @SuccessStatus(201)
    @Operation(summary = "Create a webhook; its signing secret is shown only now (administrator)")
    public Webhooks.CreatedWebhook create(Webhooks.NewWebhook webhook) {
        return webhooks.create(request.caller(), webhook);
    }

    @GET
    @Operation(summary = "List webhooks (administrator)")
    public Page<Webhook> list(@BeanParam PageQuery page) {
        return webhooks.list(request.caller(), page.paging());
    }

    @DELETE
    @Path("/{id}")
    @Operation(summary = "Remove a webhook (administrator)")
    public void delete(@PathParam("id") long id) {
        webhooks.delete(request.caller(), id);
    }

    @POST
    @Path("/{id}/secret")
    @Operation(summary = "Replace a webhook's signing secret; the new one is shown only now (administrator)")
    public Webhooks.CreatedWebhook renewSecret(@PathParam("id") long id) {
        return webhooks.renewSecret(request.caller(), id);
    }

    @POST
    @Path("/{id}/resume")
    @Operation(summary = "Deliver again to a partner that answered 410 or Retry-After (administrator)")
    public Webhook resume(@PathParam("id") long id) {
        return webhooks.resume(request.caller(), id);
    }
}
