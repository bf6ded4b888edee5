package io.muster.api.system;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.PageQuery;
import io.muster.delivery.outbox.Outbox;
import io.muster.delivery.outbox.OutboxEntry;
import io.muster.delivery.outbox.OutboxState;
import io.muster.delivery.sms.SmsOutbox;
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

@Path("/sms")
@Tag(name = "Administration")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class SmsRoutes {
    @Inject
    ApiRequest request;

    @Inject
    SmsOutbox messages;

    @GET
    @Operation(summary = "List the SMS in the outbox, newest first (administrator)")
    public Page<OutboxEntry> list(
            @QueryParam("state") @Nullable OutboxState state,
            @QueryParam("recipient") @Nullable String recipient,
            @BeanParam PageQuery page) {
        return messages.list(request.caller(), new Outbox.Filter(state, null, recipient), page.paging());
    }

    @GET
    @Path("/{id}")
    @Operation(summary = "Read an SMS, with its text until it is sent (administrator)")
    public SmsOutbox.SmsDetails get(@PathParam("id") long id) {
        return messages.get(request.caller(), id);
    }

    @POST
    @Path("/{id}/retry")
    @Operation(summary = "Send a waiting or failed SMS now (administrator)")
    public OutboxEntry retry(@PathParam("id") long id) {
        return messages.retry(request.caller(), id);
    }

    @DELETE
    @Path("/{id}")
    @Operation(summary = "Dismiss a failed SMS (administrator)")
    public void dismiss(@PathParam("id") long id) {
        messages.dismiss(request.caller(), id);
    }

    @POST
    @Path("/failed/retry")
    @Operation(summary = "Send every failed SMS again (administrator)")
    public Affected retryFailed() {
        return messages.retryFailed(request.caller());
    }

    @DELETE
    @Path("/failed")
    @Operation(summary = "Dismiss every failed SMS (administrator)")
    public Affected dismissFailed() {
        return messages.dismissFailed(request.caller());
    }
}
