package io.muster.api.money;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.TokenNeeds;
import io.muster.money.payrun.PayQueries;
import io.muster.money.wages.SupplementBook;
import io.muster.people.member.Contract;
import io.muster.people.member.Contracts;
import io.muster.platform.Page;
import io.muster.platform.Refusal;
import io.muster.platform.TokenRight;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/organizations")
@Tag(name = "Pay")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PAY)
public class PayTermRoutes {
    @Inject
    ApiRequest request;

    @Inject
    SupplementBook book;

    @Inject
    Contracts contracts;

    @Inject
    PayQueries queries;

    @GET
    @Path("/{id}/premiums")
    @Operation(summary = "Read the premiums (dispatcher, bookkeeper)")
    public SupplementBook.Premiums premiums(@PathParam("id") long id) {
        return book.get(request.caller(), id).premiums();
    }

    @PUT
    @Path("/{id}/premiums")
    @Operation(summary = "Replace the premiums, for shifts that are finished from now on (bookkeeper)")
    public SupplementBook.Premiums setPremiums(@PathParam("id") long id, SupplementBook.Premiums premiums) {
        return book.set(request.caller(), id, premiums);
    }

    @GET
    @Path("/{id}/holidays")
    @Operation(summary = "Read the holidays (dispatcher, bookkeeper)")
    public SupplementBook.Holidays holidays(@PathParam("id") long id) {
        return book.get(request.caller(), id).holidays();
    }

    @PUT
    @Path("/{id}/holidays")
    @Operation(summary = "Replace the holidays, for shifts that are finished from now on (bookkeeper)")
    public SupplementBook.Holidays setHolidays(@PathParam("id") long id, SupplementBook.Holidays holidays) {
        return book.set(request.caller(), id, holidays);
    }

    @GET
    @Path("/{id}/standing-deductions")
    @Operation(summary = "Read the deductions from each shift (dispatcher, bookkeeper)")
    public SupplementBook.StandingDeductions deductions(@PathParam("id") long id) {
        return book.get(request.caller(), id).deductions();
    }

    @PUT
    @Path("/{id}/standing-deductions")
    @Operation(
            summary = "Replace the deductions from each shift, for shifts that are finished from now on (bookkeeper)")
    public SupplementBook.StandingDeductions setStandingDeductions(
            @PathParam("id") long id, SupplementBook.StandingDeductions deductions) {
        return book.set(request.caller(), id, deductions);
    }

    @GET
    @Path("/{id}/members/{accountId}/contract")
    @Operation(summary = "Read a member's personnel number and ceilings (self, dispatcher, bookkeeper)")
    public Contract contract(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        return contracts.of(request.caller(), id, accountId).orElseThrow(() -> Refusal.notFound("member", accountId));
    }

    @PUT
    @Path("/{id}/members/{accountId}/contract")
    @Operation(summary = "Replace a member's personnel number and ceilings (bookkeeper)")
    public Contract setContract(@PathParam("id") long id, @PathParam("accountId") long accountId, Contract contract) {
        return contracts.put(request.caller(), id, accountId, contract);
    }

    @GET
    @Path("/{id}/pay-queries")
    @Operation(summary = "List the workers' queries, newest first (bookkeeper)")
    public Page<PayQueries.PayQuery> queries(
            @PathParam("id") long id, @QueryParam("open") @Nullable Boolean open, @BeanParam PageQuery page) {
        return queries.list(request.caller(), id, Boolean.TRUE.equals(open), page.paging());
    }

    @POST
    @Path("/{id}/pay-queries/{queryId}/answer")
    @Operation(summary = "Answer a query, and tell its worker (bookkeeper)")
    public PayQueries.PayQuery answer(
            @PathParam("id") long id, @PathParam("queryId") long queryId, PayQueries.QueryAnswer answer) {
        return queries.answer(request.caller(), id, queryId, answer);
    }
}
