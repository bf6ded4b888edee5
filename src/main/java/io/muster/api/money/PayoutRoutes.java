package io.muster.api.money;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.TokenNeeds;
import io.muster.money.payrun.Balances;
import io.muster.money.payrun.PayBook;
import io.muster.money.payrun.Payees;
import io.muster.money.payrun.PayoutDetails;
import io.muster.platform.Page;
import io.muster.platform.Refusal;
import io.muster.platform.TokenRight;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/organizations")
@Tag(name = "Pay")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PAY)
public class PayoutRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Balances balances;

    @Inject
    Payees payees;

    @Inject
    PayBook book;

    @GET
    @Path("/{id}/members/{accountId}/balances")
    @Operation(summary = "Read what a member has earned, was paid and is still owed (self, bookkeeper)")
    public Page<Balances.Balance> balances(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        return new Page<>(balances.of(request.caller(), id, accountId), null);
    }

    @GET
    @Path("/{id}/members/{accountId}/payout")
    @Operation(summary = "Read a member's payout details (self, bookkeeper)")
    @TokenNeeds(
            value = {TokenRight.PAY, TokenRight.PAYOUT},
            secret = true)
    public PayoutDetails payout(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        return payees.of(request.caller(), id, accountId)
                .orElseThrow(() -> Refusal.notFound("payout account of member", accountId));
    }

    @PUT
    @Path("/{id}/members/{accountId}/payout")
    @Operation(summary = "Set a member's payout details (self, bookkeeper)")
    @TokenNeeds(TokenRight.PAYOUT)
    public PayoutDetails setPayout(
            @PathParam("id") long id, @PathParam("accountId") long accountId, PayoutDetails details) {
        payees.set(request.caller(), id, accountId, details);
        return details;
    }

    @DELETE
    @Path("/{id}/members/{accountId}/payout")
    @Operation(summary = "Remove a member's payout details (self, bookkeeper)")
    @TokenNeeds(
            value = {TokenRight.PAY, TokenRight.PAYOUT},
            secret = true)
    public void removePayout(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        payees.set(request.caller(), id, accountId, null);
    }

    @GET
    @Path("/{id}/payer")
    @Operation(summary = "Read the account that SEPA files pay from (bookkeeper)")
    @TokenNeeds(value = TokenRight.PAY, secret = true)
    public PayBook.Payer payer(@PathParam("id") long id) {
        return book.payer(request.caller(), id).orElseThrow(() -> Refusal.notFound("payer of organization", id));
    }

    @PUT
    @Path("/{id}/payer")
    @Operation(summary = "Set the account that SEPA files pay from (bookkeeper)")
    public PayBook.Payer setPayer(@PathParam("id") long id, PayBook.Payer payer) {
        return book.setPayer(request.caller(), id, payer);
    }
}
