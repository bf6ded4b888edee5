package io.muster.api.money;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.people.client.Client;
import io.muster.people.client.ClientBars;
import io.muster.people.client.ClientDraft;
import io.muster.people.client.ClientLinks;
import io.muster.people.client.Clients;
import io.muster.platform.Page;
import io.muster.platform.TokenRight;
import io.muster.staffing.order.Orders;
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

@Path("/organizations")
@Tag(name = "Pay")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PAY)
public class ClientRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Clients clients;

    @Inject
    ClientLinks links;

    @Inject
    ClientBars bars;

    @Inject
    Orders orders;

    @GET
    @Path("/{id}/clients")
    @Operation(summary = "List the clients, in order of name; prices are for a bookkeeper (dispatcher, bookkeeper)")
    public Page<Client> list(@PathParam("id") long id) {
        return new Page<>(clients.list(request.caller(), id), null);
    }

    @POST
    @Path("/{id}/clients")
    @SuccessStatus(201)
    @Operation(summary = "Make a client (bookkeeper)")
    public Client create(@PathParam("id") long id, ClientDraft client) {
        return clients.create(request.caller(), id, client);
    }

    @GET
    @Path("/{id}/clients/{clientId}")
    @Operation(summary = "Read a client (dispatcher, bookkeeper)")
    public Client get(@PathParam("id") long id, @PathParam("clientId") long clientId) {
        return clients.get(request.caller(), id, clientId);
    }

    @PATCH
    @Path("/{id}/clients/{clientId}")
    @Operation(summary = "Change a client (bookkeeper)")
    public Client edit(
            @PathParam("id") long id,
            @PathParam("clientId") long clientId,
            @Schema(implementation = ClientDraft.class) ObjectNode changes) {
        return clients.edit(request.caller(), id, clientId, changes);
    }

    @DELETE
    @Path("/{id}/clients/{clientId}")
    @Operation(summary = "Delete a client that has no job and no bill (bookkeeper)")
    public void delete(@PathParam("id") long id, @PathParam("clientId") long clientId) {
        clients.delete(request.caller(), id, clientId);
    }

    @GET
    @Path("/{id}/clients/{clientId}/links")
    @Operation(summary = "List a client's links that work (bookkeeper)")
    public Page<ClientLinks.ClientLink> links(@PathParam("id") long id, @PathParam("clientId") long clientId) {
        return new Page<>(links.list(request.caller(), id, clientId), null);
    }

    @POST
    @Path("/{id}/clients/{clientId}/links")
    @SuccessStatus(201)
    @Operation(summary = "Make a link for a client; its address is shown once (bookkeeper)")
    public ClientLinks.ClientLink makeLink(
            @PathParam("id") long id,
            @PathParam("clientId") long clientId,
            @RequestBody(required = false) ClientLinks.NewClientLink terms) {
        return links.create(request.caller(), id, clientId, terms);
    }

    @DELETE
    @Path("/{id}/clients/{clientId}/links/{linkId}")
    @Operation(summary = "Revoke a client's link (bookkeeper)")
    public void revoke(
            @PathParam("id") long id, @PathParam("clientId") long clientId, @PathParam("linkId") long linkId) {
        links.revoke(request.caller(), id, clientId, linkId);
    }

    @GET
    @Path("/{id}/clients/{clientId}/unwanted")
    @Operation(summary = "List the members whom a client does not want (dispatcher)")
    public Page<ClientBars.Unwanted> unwanted(@PathParam("id") long id, @PathParam("clientId") long clientId) {
        return new Page<>(bars.list(request.caller(), id, clientId), null);
    }

    @PUT
    @Path("/{id}/clients/{clientId}/unwanted/{accountId}")
    @Operation(summary = "Keep a member off a client's jobs (dispatcher)")
    public void bar(
            @PathParam("id") long id, @PathParam("clientId") long clientId, @PathParam("accountId") long accountId) {
        bars.set(request.caller(), id, clientId, accountId, true);
    }

    @DELETE
    @Path("/{id}/clients/{clientId}/unwanted/{accountId}")
    @Operation(summary = "Let a member onto a client's jobs again (dispatcher)")
    public void allow(
            @PathParam("id") long id, @PathParam("clientId") long clientId, @PathParam("accountId") long accountId) {
        bars.set(request.caller(), id, clientId, accountId, false);
    }

    @GET
    @Path("/{id}/orders")
    @Operation(summary = "List the clients' open orders, oldest first (dispatcher)")
    public Page<Orders.Order> orders(@PathParam("id") long id, @BeanParam PageQuery page) {
        return orders.open(request.caller(), id, page.paging());
    }

    @POST
    @Path("/{id}/orders/{orderId}/accept")
    @Operation(summary = "Make an order's job, on the terms of the client's last one (dispatcher)")
    public Orders.Order accept(@PathParam("id") long id, @PathParam("orderId") long orderId) {
        return orders.accept(request.caller(), id, orderId);
    }

    @POST
    @Path("/{id}/orders/{orderId}/decline")
    @Operation(summary = "Decline an order (dispatcher)")
    public Orders.Order decline(
            @PathParam("id") long id,
            @PathParam("orderId") long orderId,
            @RequestBody(required = false) Orders.OrderAnswer answer) {
        return orders.decline(request.caller(), id, orderId, answer);
    }
}
