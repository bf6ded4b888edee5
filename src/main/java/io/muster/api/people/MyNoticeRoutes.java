package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.delivery.push.Pushes;
import io.muster.delivery.push.Subscription;
import io.muster.notification.alert.Alerts;
import io.muster.notification.alert.Wishes;
import io.muster.notification.notice.Notices;
import io.muster.people.account.Channels;
import io.muster.people.account.Contacts;
import io.muster.platform.Affected;
import io.muster.platform.Page;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.ClientAddress;
import io.muster.platform.http.Lane;
import io.muster.platform.json.Json;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import tools.jackson.databind.node.ObjectNode;

@Path("/me")
@Tag(name = "Accounts")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class MyNoticeRoutes {
    @Inject
    Pushes pushes;

    @Inject
    Alerts alerts;

    @Inject
    ApiRequest request;

    @Inject
    ClientAddress client;

    @Inject
    Notices notices;

    @Inject
    Contacts contacts;

    @GET
    @Path("/notices")
    @Operation(summary = "List the caller's notices, newest first")
    public Page<Notices.Notice> notices(@BeanParam PageQuery page) {
        return notices.of(request.caller(), request.caller().accountId(), page.paging());
    }

    @POST
    @Path("/notices/read")
    @Operation(summary = "Mark the caller's notices as read")
    public Affected markRead(@RequestBody(required = false) Notices.ReadMark mark) {
        return notices.markRead(request.caller(), mark);
    }

    @GET
    @Path("/channels")
    @Operation(summary = "Read where the caller's notices go")
    public Channels channels() {
        return contacts.of(request.caller(), request.caller().accountId());
    }

    @PATCH
    @Path("/channels")
    @Operation(summary = "Turn notices by mail or by SMS on or off")
    public Channels choose(@Schema(implementation = Contacts.ChannelChoice.class) ObjectNode changes) {
        return contacts.choose(request.caller(), current -> Json.patch(current, changes, Contacts.ChannelChoice.class));
    }

    @POST
    @Path("/push-subscriptions")
    @SuccessStatus(201)
    @Lane(Workload.LOOKUPS)
    @Operation(summary = "Send the caller's notices to a browser too, for as long as this token lasts")
    public Pushes.Device subscribe(Subscription subscription) {
        return pushes.subscribe(request.caller(), subscription);
    }

    @GET
    @Path("/push-subscriptions")
    @Operation(summary = "List the browsers that get the caller's notices")
    public Page<Pushes.Device> devices(@BeanParam PageQuery page) {
        return page.paging().sortedById(pushes.of(request.caller()), Pushes.Device::tokenId);
    }

    @DELETE
    @Path("/push-subscriptions")
    @Operation(summary = "End the subscription that this token has made")
    public void unsubscribe() {
        pushes.unsubscribe(request.caller());
    }

    @GET
    @Path("/alerts")
    @Operation(summary = "List the caller's alerts for new jobs")
    public Page<Alerts.Alert> alerts(@BeanParam PageQuery page) {
        return page.paging().sortedById(alerts.of(request.caller()), Alerts.Alert::organizationId);
    }

    @PUT
    @Path("/alerts/{organizationId}")
    @Operation(summary = "Ask to be told of an organization's new jobs")
    public Alerts.Alert putAlert(
            @PathParam("organizationId") long organizationId, @RequestBody(required = false) Wishes wishes) {
        return alerts.put(request.caller(), organizationId, wishes);
    }

    @DELETE
    @Path("/alerts/{organizationId}")
    @Operation(summary = "End an alert")
    public void deleteAlert(@PathParam("organizationId") long organizationId) {
        alerts.delete(request.caller(), organizationId);
    }

    @POST
    @Path("/contacts")
    @Lane(Workload.PASSWORDS)
    @Operation(summary = "Set the caller's number or address, or prove the number with its code")
    public Channels setContact(Contacts.OwnContact contact) {
        return contacts.set(request.caller(), client.get(), contact, request.language());
    }
}
