package io.muster.api;

import io.muster.api.http.Answers;
import io.muster.api.http.Call;
import io.muster.api.http.PageQuery;
import io.muster.platform.Page;
import io.muster.webhook.Webhook;
import io.muster.webhook.Webhooks;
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
    Call call;

    @Inject
    Webhooks webhooks;

    @POST
    @Answers(201)
    @Operation(summary = "Create a webhook; its signing secret is shown only now (administrator)")
    public Webhooks.CreatedWebhook create(Webhooks.NewWebhook webhook) {
        return webhooks.create(call.caller(), webhook);
    }

    @GET
    @Operation(summary = "List webhooks (administrator)")
    public Page<Webhook> list(@BeanParam PageQuery page) {
        return webhooks.list(call.caller(), page.paging());
    }

    @DELETE
    @Path("/{id}")
    @Operation(summary = "Remove a webhook (administrator)")
    public void delete(@PathParam("id") long id) {
        webhooks.delete(call.caller(), id);
    }

    @POST
    @Path("/{id}/secret")
    @Operation(summary = "Replace a webhook's signing secret; the new one is shown only now (administrator)")
    public Webhooks.CreatedWebhook renewSecret(@PathParam("id") long id) {
        return webhooks.renewSecret(call.caller(), id);
    }

    @POST
    @Path("/{id}/resume")
    @Operation(summary = "Deliver again to a partner that answered 410 or Retry-After (administrator)")
    public Webhook resume(@PathParam("id") long id) {
        return webhooks.resume(call.caller(), id);
    }
}
