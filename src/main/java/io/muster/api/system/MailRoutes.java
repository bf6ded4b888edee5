package io.muster.api.system;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.PageQuery;
import io.muster.delivery.mail.Mails;
import io.muster.delivery.outbox.Outbox;
import io.muster.delivery.outbox.OutboxEntry;
import io.muster.delivery.outbox.OutboxState;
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

@Path("/mails")
@Tag(name = "Administration")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class MailRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Mails mails;

    @GET
    @Operation(summary = "List the mail in the outbox, newest first (administrator)")
    public Page<OutboxEntry> list(
            @QueryParam("state") @Nullable OutboxState state,
            @QueryParam("recipient") @Nullable String recipient,
            @BeanParam PageQuery page) {
        return mails.list(request.caller(), new Outbox.Filter(state, recipient, null), page.paging());
    }

    @GET
    @Path("/{id}")
    @Operation(summary = "Read a mail, with its text until it is sent (administrator)")
    public Mails.MailDetails get(@PathParam("id") long id) {
        return mails.get(request.caller(), id);
    }

    @POST
    @Path("/{id}/retry")
    @Operation(summary = "Send a waiting or failed mail now (administrator)")
    public OutboxEntry retry(@PathParam("id") long id) {
        return mails.retry(request.caller(), id);
    }

    @DELETE
    @Path("/{id}")
    @Operation(summary = "Dismiss a failed mail (administrator)")
    public void dismiss(@PathParam("id") long id) {
        mails.dismiss(request.caller(), id);
    }

    @POST
    @Path("/failed/retry")
    @Operation(summary = "Send every failed mail again (administrator)")
    public Affected retryFailed() {
        return mails.retryFailed(request.caller());
    }

    @DELETE
    @Path("/failed")
    @Operation(summary = "Dismiss every failed mail (administrator)")
    public Affected dismissFailed() {
        return mails.dismissFailed(request.caller());
    }
}
